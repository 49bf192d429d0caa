/* Hydro's test data: which folders are that, and the settings of config.yaml. */
#include "package/hydro/hydro.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "lang/language.h"
#include "package/common/format.h"
#include "package/common/settings.h"

#include <ctype.h>
#include <string.h>

static const char known_keys[] =
    "type time memory filename checker_type checker interactor validator cases subtasks "
    "user_extra_files judge_extra_files time_limit_rate memory_limit_rate multi_pass "
    "score detail langs subType target redirect";

static const char *find_config(struct arena *arena, const char *folder)
{
    static const char *const names[] = {"config.yaml", "config.yml", "config.ini", "Config.ini"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (folder_has(folder, names[i])) return path_join(arena, folder, names[i]);
    return NULL;
}

static bool has_any_of(struct strings keys, const char *wanted)
{
    LIST_EACH (key, keys)
        if (word_is_among(*key, strlen(*key), wanted)) return true;
    return false;
}

static bool has_telling_keys(struct strings keys)
{
    if (has_any_of(keys, "subtasks cases checker_type answers")) return true;
    return strings_contain(keys, "time") && strings_contain(keys, "memory");
}

/* All sorts of programs keep a config.yaml, so it takes Hydro's own keys or cases beside it. */
static bool holds_data(const char *folder)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    struct listing listing;
    const char *path = find_config(&arena, folder);
    if (!path) return false;
    if (str_ends_with(path, ".ini")) {
        const char *head = bytes_skip_bom(file_read_head(&arena, path, 16)).data;
        return isdigit((unsigned char)*str_trim(&arena, head));
    }
    struct strings keys = settings_keys(&arena, path);
    if (has_telling_keys(keys)) return true;
    if (keys.count && !has_any_of(keys, known_keys)) return false;
    if (!listing_read(&arena, folder, &listing, &ignored)) return false;
    if (strings_contain(listing.folders, "input")) return true;
    return pairing_find(&arena, folder, listing.files).count > 0;
}

/* The site exports testdata/ beside a problem.yaml that only describes the problem. */
static bool is_export(const char *folder)
{
    LOCAL_ARENA(arena);
    const char *data = path_join(&arena, folder, "testdata");
    if (!path_is_folder(data)) return false;
    struct strings keys = settings_keys(&arena, path_join(&arena, folder, "problem.yaml"));
    return has_any_of(keys, "pid nSubmit") || holds_data(data);
}

static bool recognises(const char *folder)
{
    return holds_data(folder) || is_export(folder);
}

static bool read_type(const struct node *node, struct problem *problem, struct error *error)
{
    static const char *const types[] = {
        "default",      "interactive", "submit_answer", "communication", "objective",
        "remote_judge", NULL};
    int type = 0;
    if (!settings_choice(node, types, &type, error)) return false;
    problem->rules.is_interactive = type == 1;
    if (type <= 1) return true;
    return NODE_FAIL(error, node,
                     "%s problems are not supported; only default and "
                     "interactive ones can be judged",
                     node->text);
}

/* A program is a file's name, or a map of `file` and `lang`. Its suffix tells us the language. */
static const struct node *program_node(const struct node *root, const char *key)
{
    const struct node *node = node_get(root, key), *file = node_get(node, "file");
    return file ? file : node;
}

static bool read_checker(struct arena *arena, const struct node *root, struct problem *problem,
                         struct error *error)
{
    enum { DEFAULT, STRICT, FIRST_PROGRAM };
    static const char *const types[] = {"default", "strict", "testlib", "kattis", "lemon",
                                        "hustoj",  "qduoj",  "syzoj",   NULL};
    static const enum protocol protocols[] = {PROTOCOL_TESTLIB, PROTOCOL_ICPC,  PROTOCOL_LEMON,
                                              PROTOCOL_HUSTOJ,  PROTOCOL_QDUOJ, PROTOCOL_SYZOJ};
    const struct node *kind = node_get(root, "checker_type"),
                      *checker = program_node(root, "checker");
    int type = DEFAULT;
    if (!settings_choice(kind, types, &type, error)) return false;
    if (type == STRICT) problem->rules.comparison.mode = COMPARE_STRICT_LINES;
    if (type < FIRST_PROGRAM) {
        if (checker)
            settings_warn(&problem->diagnostics, checker,
                          "is ignored, as by Hydro, until `checker_type` is set");
        return true;
    }
    problem->rules.protocol = protocols[type - FIRST_PROGRAM];
    if (problem->rules.protocol == PROTOCOL_ICPC)
        problem->rules.points = (struct point_policy){
            .scale = POINTS_ABSOLUTE, .accepts_partial = true, .scores_only_wrong = true};
    if (!checker) return NODE_FAIL(error, kind, "%s needs a `checker`", kind->text);
    return settings_checker(arena, checker, problem, error);
}

static bool read_programs(struct arena *arena, const struct node *root, struct problem *problem,
                          struct error *error)
{
    struct source validator = {0};
    const char *folder = problem->folder;
    if (!settings_path(arena, program_node(root, "validator"), folder, &validator.path, error))
        return false;
    if (validator.path) LIST_PUSH(arena, &problem->material.validators, validator);
    if (!problem->rules.is_interactive) return read_checker(arena, root, problem, error);
    return settings_path(arena, program_node(root, "interactor"), folder,
                         &problem->rules.interactor.path, error);
}

static bool read_passes(const struct node *node, struct problem *problem, struct error *error)
{
    enum { MAX_PASSES = 20 };
    int64_t passes = 1;
    if (!node_integer(node, 0, MAX_PASSES, &passes, error)) return false;
    problem->rules.max_passes = (int)larger(passes, 1);
    if (passes <= 1 || problem->rules.protocol == PROTOCOL_ICPC) return true;
    return NODE_FAIL(error, node, "is supported only with `checker_type: kattis`");
}

/* Hydro puts these beside the solution, to be included or read; it compiles none of them. */
static bool add_user_files(struct arena *arena, const struct node *list, struct problem *problem,
                           struct error *error)
{
    if (!list || !list->children.count) return true;
    const char *copies = scratch_folder(arena, "extra", error), *path = NULL;
    if (!copies) return false;
    LIST_EACH (file, list->children) {
        if (!settings_path(arena, file, problem->folder, &path, error)) return false;
        const char *suffix = path_suffix(path);
        if (str_equal(suffix, ".sh"))
            return NODE_FAIL(error, file,
                             "%s: scripts that build or run the solution are not "
                             "supported",
                             file->text);
        if (!file_copy(path, path_join(arena, copies, path_name(path)), WRITE_REPLACE, error))
            return false;
        if (!language_is_c_source(path))
            strings_push(arena, &problem->rules.solution_additions.added_files, path);
    }
    strings_push(arena, &problem->rules.solution_additions.include_folders, copies);
    LIST_EACH (test_case, problem->cases) test_case->files = copies;
    return true;
}

static bool load_yaml(struct arena *arena, struct problem *problem, const struct node *root,
                      struct error *error)
{
    const struct node *user_files = node_get(root, "user_extra_files");
    if (!node_is_map(root, error)) return false;
    if (!read_type(node_get(root, "type"), problem, error)) return false;
    settings_warn_unknown(&problem->diagnostics, root, known_keys);
    if (!hydro_read_limits(root, &problem->limits, error)) return false;
    const struct node *filename = problem->rules.is_interactive ? NULL : node_get(root, "filename");
    if (!settings_file_io(arena, filename, problem, error)) return false;
    if (!read_programs(arena, root, problem, error)) return false;
    if (!read_passes(node_get(root, "multi_pass"), problem, error)) return false;
    if (!hydro_add_cases(arena, problem, root, error)) return false;
    if (problem->rules.protocol == PROTOCOL_LEMON) subtasks_tell_checker_points(arena, problem);
    hydro_warn_of_unapplied(arena, problem, root);
    if (!settings_is_list(user_files, error)) return false;
    return add_user_files(arena, user_files, problem, error);
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    if (!holds_data(problem->folder))
        problem->folder = path_join(arena, problem->folder, "testdata");
    problem->limits.cpu_us = SECOND;
    problem->rules.points = (struct point_policy){
        .refuses_excess = true, .rounds_down = true, .partial_is_wrong = true};
    problem->scoring.root.verdict_rule = RULE_WORST_FAILURE;
    const char *path = find_config(arena, problem->folder);
    if (!path) return hydro_add_cases(arena, problem, NULL, error);
    if (str_ends_with(path, ".ini")) return hydro_add_ini_cases(arena, problem, path, error);
    const struct node *root = settings_load(arena, problem, path, error);
    if (!root) return false;
    return load_yaml(arena, problem, root, error);
}

const struct format format_hydro = {"hydro", recognises, load};
