/* The committed and the generated cases of a problem in our own format. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/pairing.h"
#include "package/common/settings.h"

#include <inttypes.h>

enum { MAX_GENERATED_CASES = 100000 };

/* An entry of `generated`: `generator SEED ARGS...` makes each of its cases. */
struct generated_group {
    int64_t count, first_seed;
    struct strings args;
    const char *hash;
};

static int rank_of(const struct pair *pair)
{
    if (path_below(pair->group, "sample")) return 0;
    if (path_below(pair->group, "hand")) return 1;
    return 2;
}

static struct pairs in_judging_order(struct arena *arena, struct pairs pairs)
{
    struct pairs ordered = {0};
    for (int rank = 0; rank <= 2; rank++)
        LIST_EACH (pair, pairs)
            if (rank_of(pair) == rank) LIST_PUSH(arena, &ordered, *pair);
    return ordered;
}

/* As after a group is renamed: nothing keeps such cases fresh. */
static bool is_abandoned(struct arena *arena, struct problem *problem, const char *folder)
{
    if (!folder_has(folder, GENERATED_MANIFEST_NAME)) return false;
    diagnostics_warn(&problem->diagnostics, folder, 0,
                     "was generated for a group that problem.yaml no longer names, so it is left "
                     "out; remove the folder, or only %s to keep its cases",
                     path_join(arena, folder, GENERATED_MANIFEST_NAME));
    return true;
}

/* The cases of testdata/, but for the groups that are generated. */
static bool find_grouped(struct arena *arena, struct problem *problem, const char *testdata,
                         const struct node *generated, struct pairs *pairs, struct error *error)
{
    struct listing listing;
    struct strings committed = {0};
    if (!path_exists(testdata)) return true;
    if (!listing_read(arena, testdata, &listing, error)) return false;
    LIST_SORT(&listing.folders, listing_compare_names);
    LIST_EACH (name, listing.folders) {
        if (node_peek(generated, *name)) continue;
        if (is_abandoned(arena, problem, path_join(arena, testdata, *name))) continue;
        strings_push(arena, &committed, *name);
    }
    listing.folders = committed;
    return pairing_find_all(arena, &listing, pairs, &problem->diagnostics, error);
}

/* The cases of tests/, and those beside problem.yaml. `folder` is set if either place is used. */
static bool find_loose(struct arena *arena, struct problem *problem, const char **folder,
                       struct pairs *pairs, struct error *error)
{
    struct listing listing;
    if (!listing_read(arena, problem->folder, &listing, error)) return false;
    bool has_tests = strings_contain(listing.folders, "tests");
    bool has_own = pairing_find(arena, problem->folder, listing.files).count;
    if (!has_own && !has_tests) return true;
    *folder = has_own ? problem->folder : path_join(arena, problem->folder, "tests");
    if (!has_own && !listing_read(arena, *folder, &listing, error)) return false;
    if (has_own) listing.folders = (struct strings){0};
    if (has_own && has_tests) strings_push(arena, &listing.folders, "tests");
    return pairing_find_all(arena, &listing, pairs, &problem->diagnostics, error);
}

static bool add_committed(struct arena *arena, struct problem *problem, const char *testdata,
                          const struct node *generated, struct error *error)
{
    struct pairs grouped = {0}, loose = {0};
    const char *folder = NULL;
    if (!find_grouped(arena, problem, testdata, generated, &grouped, error)) return false;
    if (!find_loose(arena, problem, &folder, &loose, error)) return false;
    if (grouped.count && loose.count)
        return FAIL(error, "%s: is a case outside %s, which has cases too; move it there",
                    path_join(arena, folder, loose.items[0].input), testdata);
    if (generated || path_exists(testdata))
        strings_push(arena, &problem->rules.private_folders, testdata);
    if (grouped.count || !folder) {
        problem->cases_folder = path_join(arena, testdata, "hand");
        return pairing_add_cases(arena, problem, testdata, in_judging_order(arena, grouped), error);
    }
    problem->cases_folder = folder;
    strings_push(arena, &problem->rules.private_folders, folder);
    return pairing_add_cases(arena, problem, folder, in_judging_order(arena, loose), error);
}

static bool read_generated(struct arena *arena, struct problem *problem, const struct node *node,
                           struct generated_group *entry, struct error *error)
{
    if (!settings_is_file_name(node->key) || listing_is_clutter(node->key))
        return NODE_FAIL(error, node, "a group's name has no slash and starts with no dot");
    if (str_equal(node->key, "sample") || str_equal(node->key, "hand"))
        return NODE_FAIL(error, node, "this group is for committed cases; choose another name");
    if (!node_get(node, "count")) return NODE_FAIL(error, node, "needs a `count` of cases");
    settings_warn_unknown(&problem->diagnostics, node, "count first_seed args hash");
    *entry = (struct generated_group){.first_seed = 1};
    if (!node_integer(node_get(node, "count"), 1, MAX_GENERATED_CASES, &entry->count, error))
        return false;
    if (!node_integer(node_get(node, "first_seed"), 0, INT64_MAX - MAX_GENERATED_CASES,
                      &entry->first_seed, error))
        return false;
    if (!node_words(arena, node_get(node, "args"), &entry->args, error)) return false;
    return node_string(node_get(node, "hash"), &entry->hash, error);
}

/* To the newest group. Numbers start at 1. */
static void add_generated_case(struct arena *arena, struct problem *problem,
                               const struct generated_group *entry, int number)
{
    struct origin *origin = NEW(arena, struct origin);
    origin->generator = problem->material.generator;
    origin->is_kept = true;
    strings_push(arena, &origin->args,
                 str_format(arena, "%" PRId64, entry->first_seed + number - 1));
    strings_extend(arena, &origin->args, entry->args);

    size_t index = problem->groups.count - 1;
    const struct group *group = &problem->groups.items[index];
    const char *name = str_format(arena, "%s/%03d", group->name, number);
    const char *input = str_format(arena, "%s/%03d.in", group->generated.path, number);
    const char *answer = str_format(arena, "%s/%03d.ans", group->generated.path, number);
    problem_add_case_to(arena, problem, index, name, input, answer)->origin = origin;
}

static bool add_generated(struct arena *arena, struct problem *problem, const char *testdata,
                          const struct node *node, int64_t *total, struct error *error)
{
    struct generated_group entry;
    if (!read_generated(arena, problem, node, &entry, error)) return false;
    if (!problem->material.generator.path)
        return NODE_FAIL(error, node, "needs a generator, such as %s",
                         path_join(arena, problem->folder, "generator.c"));
    LIST_EACH (group, problem->groups)
        if (!group->generated.path && str_equal(group->name, node->key))
            return NODE_FAIL(error, node, "committed cases have this group's name; rename one");
    *total += entry.count;
    if (*total > MAX_GENERATED_CASES)
        return NODE_FAIL(error, node, "makes more than %d generated cases; lower the counts",
                         MAX_GENERATED_CASES);

    struct generated_folder folder = {
        .path = path_join(arena, testdata, node->key),
        .hash = entry.hash,
        .place = str_format(arena, "%s:%d", node->file, node->line),
    };
    LIST_PUSH(arena, &problem->groups, (struct group){.name = node->key, .generated = folder});
    for (int number = 1; number <= entry.count; number++)
        add_generated_case(arena, problem, &entry, number);
    return true;
}

bool native_add_cases(struct arena *arena, struct problem *problem,
                      const struct native_folders *folders, const struct node *generated,
                      struct error *error)
{
    if (!node_is_map(generated, error)) return false;
    if (!add_committed(arena, problem, folders->testdata, generated, error)) return false;
    if (!generated) return true;
    int64_t total = 0;
    LIST_EACH (entry, generated->children)
        if (!add_generated(arena, problem, folders->testdata, entry, &total, error)) return false;
    return true;
}
