/* The cases below an ICPC package's data/, and its self-tests. */
#include "package/icpc/icpc.h"

#include "base/folder.h"
#include "base/path.h"
#include "package/common/listing.h"
#include "package/icpc/generators.h"

#include <string.h>
#include <sys/stat.h>

enum { MAX_ENTRIES = 200000 };

struct walk {
    struct icpc *icpc;
    const char *real_folder; /* of the package */
    size_t entries;
};

/* A case or a folder. */
struct member {
    const char *name;
    bool is_folder;
};

struct members {
    struct member *items;
    size_t count, capacity;
};

const struct node *icpc_setting(const struct icpc_level *level, const char *key)
{
    for (; level; level = level->outer)
        if (node_get(level->settings, key)) return node_get(level->settings, key);
    return NULL;
}

/* The two formats name some settings differently, and their drafts mix the names. */
static const struct node *either_setting(const struct icpc_level *level, const char *key,
                                         const char *legacy_key)
{
    for (; level; level = level->outer) {
        const struct node *node = node_get(level->settings, key);
        const struct node *legacy = node_get(level->settings, legacy_key);
        if (node || legacy) return node ? node : legacy;
    }
    return NULL;
}

static const char *data_path(const struct icpc *icpc, const char *name, const char *suffix)
{
    return icpc_path(icpc, str_format(icpc->arena, "data/%s%s", name, suffix));
}

/* Arguments */

static bool add_validator_args(const struct icpc *icpc, const char *validator,
                               const struct node *node, struct test_case *test_case)
{
    struct validator_args row = {.validator = validator};
    if (!node_words(icpc->arena, node, &row.args, icpc->error)) return false;
    LIST_PUSH(icpc->arena, &test_case->validator_args, row);
    return true;
}

/* Words for all validators, a map from their names to words, or a legacy `name` with `flags`. */
static bool read_validator_args(const struct icpc *icpc, const struct node *node,
                                struct test_case *test_case)
{
    if (!node || node->kind != NODE_MAP) return add_validator_args(icpc, NULL, node, test_case);
    if (node_get(node, "name") && node_get(node, "flags"))
        return add_validator_args(icpc, node_get(node, "name")->text, node_get(node, "flags"),
                                  test_case);
    LIST_EACH (entry, node->children)
        if (!add_validator_args(icpc, entry->key, entry, test_case)) return false;
    return true;
}

static bool read_args(const struct icpc *icpc, const struct icpc_level *level,
                      struct test_case *test_case)
{
    const struct node *checking =
        either_setting(level, "output_validator_args", "output_validator_flags");
    struct strings own = {0};
    if (node_get(checking, "flags")) checking = node_get(checking, "flags");
    if (!node_words(icpc->arena, checking, &own, icpc->error)) return false;
    strings_extend(icpc->arena, &test_case->checker_args, icpc->validator_flags);
    strings_extend(icpc->arena, &test_case->checker_args, own);
    if (!node_words(icpc->arena, icpc_setting(level, "args"), &test_case->args, icpc->error))
        return false;
    if (!read_validator_args(icpc,
                             either_setting(level, "input_validator_args", "input_validator_flags"),
                             test_case))
        return false;
    return add_validator_args(icpc, NULL, icpc_setting(level, "args"), test_case);
}

/* Cases */

static bool check_file(const struct walk *walk, const char *path)
{
    struct icpc *icpc = walk->icpc;
    struct stat status;
    bool is_link = lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
    if (!path_is_file(path))
        return FAIL(icpc->error, "%s: %s; restore it, or remove the case", path,
                    is_link ? "is a link that leads to no file" : "is missing, or is no file");
    icpc->problem->has_linked_cases |= is_link;
    if (is_link && !path_below(path_real(icpc->arena, path), walk->real_folder))
        diagnostics_warn(&icpc->problem->diagnostics, path, 0, "is a link that leaves the package");
    return true;
}

static bool read_case(const struct walk *walk, const struct icpc_level *outer, const char *name,
                      struct test_case *test_case)
{
    const struct icpc *icpc = walk->icpc;
    struct icpc_level level = {.outer = outer};
    *test_case = (struct test_case){.name = name,
                                    .input_path = data_path(icpc, name, ".in"),
                                    .answer_path = data_path(icpc, name, ".ans"),
                                    .limits = icpc->problem->limits};
    const char *files = data_path(icpc, name, ".files");
    if (path_is_folder(files)) test_case->files = files;
    const struct listed *made = generators_made_case(icpc, name);
    if (made) {
        test_case->input_path = made->input_path;
        test_case->answer_path = made->answer_path;
        test_case->origin = made->origin;
        test_case->is_included = made->original;
        icpc->problem->has_linked_cases |= test_case->is_included;
    } else if (!check_file(walk, test_case->input_path)) {
        return false;
    }
    if (!icpc_load_case_settings(icpc, name, &level.settings)) return false;
    return read_args(icpc, &level, test_case);
}

static bool settle_answer(const struct walk *walk, struct test_case *test_case)
{
    const char *path = test_case->answer_path;
    if (!path) path = data_path(walk->icpc, test_case->name, ".ans");
    bool needs_none = walk->icpc->problem->rules.is_interactive && !path_exists(path);
    test_case->answer_path = needs_none ? NULL : path;
    return needs_none || check_file(walk, path);
}

static bool add_case(struct walk *walk, const struct icpc_level *level, const char *name,
                     size_t group)
{
    struct problem *problem = walk->icpc->problem;
    struct test_case test_case;
    if (!read_case(walk, level, name, &test_case)) return false;
    if (!test_case.origin && !settle_answer(walk, &test_case)) return false;
    test_case.group = group;
    LIST_PUSH(walk->icpc->arena, &problem->cases, test_case);
    return true;
}

/* Folders */

static int compare_members(const void *a, const void *b)
{
    const struct member *x = a, *y = b;
    int order = strcmp(x->name, y->name);
    return order ? order : x->is_folder - y->is_folder;
}

static void warn_of_lone_answer(const struct icpc *icpc, const char *name)
{
    struct stat status;
    if (lstat(data_path(icpc, name, ".in"), &status) != 0 && !str_starts_with(name, "sample/"))
        diagnostics_warn(&icpc->problem->diagnostics, data_path(icpc, name, ".ans"), 0,
                         "has no input beside it, so it is no case");
}

static bool has_member(const struct members *members, struct member wanted)
{
    for (size_t i = members->count; i-- > 0;)
        if (!compare_members(&members->items[i], &wanted)) return true;
    return false;
}

/* The cases that generators.yaml adds to the folder, and the folders that lead to others. */
static void add_made_members(const struct icpc *icpc, const char *folder, struct members *members)
{
    LIST_EACH (entry, icpc->generators->entries) {
        const char *rest = entry->state == LISTED_MADE ? path_below(entry->name, folder) : NULL;
        if (!rest) continue;
        const char *end = rest + strcspn(rest, "/");
        const char *name = str_copy_bytes(icpc->arena, entry->name, (size_t)(end - entry->name));
        struct member member = {name, .is_folder = *end == '/'};
        if (!has_member(members, member)) LIST_PUSH(icpc->arena, members, member);
    }
}

static bool list_members(struct walk *walk, const char *folder, int depth, struct members *members)
{
    const struct icpc *icpc = walk->icpc;
    struct arena *arena = icpc->arena;
    struct strings names;
    if (!icpc_list(icpc, path_join(arena, "data", folder), &names)) return false;
    walk->entries += names.count;
    if (depth > FOLDER_MAX_DEPTH || walk->entries > MAX_ENTRIES)
        return FAIL(icpc->error,
                    "%s: nests more than %d deep or holds more than %d files; does a link lead "
                    "back to its parent?",
                    icpc_path(icpc, "data"), FOLDER_MAX_DEPTH, MAX_ENTRIES);
    LIST_EACH (entry, names) {
        const char *name = path_join(arena, folder, *entry);
        const char *stem = path_join(arena, folder, path_stem(arena, *entry));
        if (str_ends_with(name, ".in"))
            LIST_PUSH(arena, members, (struct member){stem, false});
        else if (str_ends_with(name, ".ans"))
            warn_of_lone_answer(icpc, stem);
        else if (!str_ends_with(name, ".files") && path_is_folder(data_path(icpc, name, "")))
            LIST_PUSH(arena, members, (struct member){name, true});
        else
            icpc_warn_of_stray_data(icpc, name);
    }
    if (icpc->generators) add_made_members(icpc, folder, members);
    LIST_SORT(members, compare_members);
    return true;
}

/* Where the newer format gives scores, other folders only keep files tidy. */
static bool is_group(const struct icpc *icpc, const struct icpc_level *level)
{
    return icpc->has_legacy_groups || !icpc->problem->scoring.is_scored || level->depth == 1 ||
           (level->depth == 2 && level->settings);
}

static bool add_folder(struct walk *walk, const struct icpc_level *outer, const char *folder,
                       size_t group)
{
    struct icpc *icpc = walk->icpc;
    struct problem *problem = icpc->problem;
    struct icpc_level level = {.outer = outer, .depth = outer->depth + 1};
    struct members members = {0};
    size_t first_case = problem->cases.count;
    if (!list_members(walk, folder, level.depth, &members)) return false;
    if (!icpc_load_settings(icpc, folder, &level.settings)) return false;
    if (!members.count) {
        if (level.settings && level.depth > 1)
            diagnostics_warn(&problem->diagnostics, data_path(icpc, folder, ""), 0,
                             "has settings but no cases, so it is left out");
        node_settle(level.settings);
        return true;
    }
    if (is_group(icpc, &level)) {
        LIST_PUSH(icpc->arena, &icpc->group_settings, level.settings);
        LIST_PUSH(icpc->arena, &problem->groups,
                  (struct group){.name = folder, .has_parent = level.depth > 1, .parent = group});
        group = problem->groups.count - 1;
    }
    LIST_EACH (member, members) {
        bool is_added = member->is_folder ? add_folder(walk, &level, member->name, group)
                                          : add_case(walk, &level, member->name, group);
        if (!is_added) return false;
    }
    if (!is_group(icpc, &level)) return true;
    return icpc_set_rules(icpc, &level, group, first_case);
}

/* Self-tests */

static bool add_self_tests(struct walk *walk, const struct icpc_level *outer, const char *folder)
{
    struct icpc *icpc = walk->icpc;
    struct problem *problem = icpc->problem;
    struct icpc_level level = {.outer = outer, .depth = outer->depth + 1};
    struct members members = {0};
    bool has_output = !str_starts_with(folder, "invalid_input");
    if (!list_members(walk, folder, level.depth, &members)) return false;
    if (!icpc_load_settings(icpc, folder, &level.settings)) return false;
    bool is_dialogue = problem->rules.is_interactive || problem->rules.max_passes > 1;
    if (members.count && has_output && is_dialogue) {
        icpc_skip(icpc, path_join(icpc->arena, "data", folder), "an output alone cannot be judged");
        return true;
    }
    LIST_EACH (member, members) {
        if (member->is_folder) {
            if (!add_self_tests(walk, &level, member->name)) return false;
            continue;
        }
        struct self_test test = {.must_pass = str_starts_with(folder, "valid")};
        const struct listed *made = generators_made_case(icpc, member->name);
        if (has_output)
            test.output_path = made ? made->output_path : data_path(icpc, member->name, ".out");
        if (!read_case(walk, &level, member->name, &test.test_case)) return false;
        if (has_output && !check_file(walk, test.output_path)) return false;
        LIST_PUSH(icpc->arena, &problem->material.self_tests, test);
    }
    return true;
}

/* As BAPCtools' folders do. No solution is judged on them at home either. */
static bool tests_the_tools(const char *name)
{
    return strstr(name, "valid") || word_is_among(name, strlen(name), "bad fuzz testing_tool_test");
}

static bool name_unjudged(const struct icpc *icpc)
{
    bool has_secret = false;
    LIST_EACH (test_case, icpc->problem->cases)
        has_secret |= str_starts_with(test_case->name, "secret/");
    if (!has_secret) icpc_skip(icpc, "data/secret", "it has no cases");
    struct strings names;
    if (!icpc_list(icpc, "data", &names)) return false;
    LIST_EACH (name, names) {
        const char *below = path_join(icpc->arena, "data", *name);
        if (word_is_among(*name, strlen(*name),
                          "sample secret invalid_input invalid_output valid_output"))
            continue;
        if (!str_ends_with(*name, ".in") && !path_is_folder(icpc_path(icpc, below))) {
            icpc_warn_of_stray_data(icpc, *name);
            continue;
        }
        static const char reason[] = "only the cases in data/sample and data/secret are judged";
        icpc_skip(icpc, below, reason);
        if (!tests_the_tools(*name))
            diagnostics_warn(&icpc->problem->diagnostics, icpc_path(icpc, below), 0, "not used: %s",
                             reason);
    }
    return true;
}

bool icpc_add_data(struct icpc *icpc)
{
    struct walk walk = {.icpc = icpc, .real_folder = path_real(icpc->arena, icpc->problem->folder)};
    struct icpc_level root = {0};
    if (!icpc_detect_legacy_groups(icpc)) return false;
    if (!icpc_load_settings(icpc, ".", &root.settings)) return false;
    icpc->data_settings = root.settings;
    if (!add_folder(&walk, &root, "sample", 0)) return false;
    if (!add_folder(&walk, &root, "secret", 0)) return false;
    if (!icpc_set_root_rules(icpc, &root)) return false;
    if (!add_self_tests(&walk, &root, "invalid_input")) return false;
    if (!add_self_tests(&walk, &root, "invalid_output")) return false;
    if (!add_self_tests(&walk, &root, "valid_output")) return false;
    return name_unjudged(icpc);
}
