/* The groups of cases of a problem in our own format: first the committed, then the generated. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/pairing.h"
#include "package/common/settings.h"

#include <string.h>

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

/* As 001.in and 001.ans are. */
static bool is_generated_name(const char *name)
{
    size_t digits = strspn(name, "0123456789");
    return digits >= 3 && (str_equal(name + digits, ".in") || str_equal(name + digits, ".ans"));
}

/* Adds the cases that were written by hand into the folder of a generated group. */
static bool find_among_generated(struct arena *arena, const char *testdata, const char *group,
                                 struct pairs *pairs, struct error *error)
{
    const char *folder = path_join(arena, testdata, group);
    struct listing listing;
    struct strings all = {0}, written = {0};
    if (!path_is_folder(folder)) return true;
    if (!listing_read(arena, folder, &listing, error)) return false;
    if (!listing_add_all(arena, &listing, &all, error)) return false;
    LIST_EACH (file, all)
        if (!is_generated_name(*file))
            strings_push(arena, &written, path_join(arena, group, *file));
    struct pairs found = pairing_find(arena, testdata, written);
    LIST_EACH (pair, found) LIST_PUSH(arena, pairs, *pair);
    return true;
}

/* The cases of testdata/, but for the groups that are generated. */
static bool find_grouped(struct arena *arena, struct problem *problem, const char *testdata,
                         const struct node *generated, struct pairs *pairs, struct error *error)
{
    struct listing listing;
    struct strings committed = {0}, abandoned = {0};
    if (!path_exists(testdata)) return true;
    if (!listing_read(arena, testdata, &listing, error)) return false;
    LIST_SORT(&listing.folders, listing_compare_names);
    LIST_EACH (name, listing.folders) {
        const char *folder = path_join(arena, testdata, *name);
        if (node_peek(generated, *name) || native_holds_self_tests(problem, folder)) continue;
        bool was_generated = folder_has(folder, GENERATED_MANIFEST_NAME);
        strings_push(arena, was_generated ? &abandoned : &committed, *name);
    }
    listing.folders = committed;
    if (!pairing_find_all(arena, &listing, pairs, &problem->diagnostics, error)) return false;
    LIST_EACH (name, abandoned) {
        strings_push(arena, &problem->material.abandoned_folders,
                     path_join(arena, testdata, *name));
        if (!find_among_generated(arena, testdata, *name, pairs, error)) return false;
    }
    return true;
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

static bool check_group_name(const struct problem *problem, const struct node *entry,
                             struct error *error)
{
    const char *name = entry->key;
    if (!settings_is_file_name(name) || listing_is_clutter(name))
        return NODE_FAIL(error, entry, "a group's name has no slash and starts with no dot");
    if (str_equal(name, "sample") || str_equal(name, "hand"))
        return NODE_FAIL(error, entry, "this group is for committed cases; choose another name");
    if (problem_find_group(problem, name))
        return NODE_FAIL(error, entry, "committed cases have this group's name; rename one");
    return true;
}

/* To the newest group. */
static bool add_hand_written(struct arena *arena, struct problem *problem, const char *testdata,
                             struct error *error)
{
    size_t group = problem->groups.count - 1;
    struct pairs pairs = {0};
    if (!find_among_generated(arena, testdata, problem->groups.items[group].name, &pairs, error))
        return false;
    LIST_EACH (pair, pairs) {
        if (!pairing_is_certain(pair, testdata, error)) return false;
        const char *answer = pair->answer ? path_join(arena, testdata, pair->answer) : NULL;
        problem_add_case_to(arena, problem, group, pair->name,
                            path_join(arena, testdata, pair->input), answer);
    }
    return true;
}

/* To the newest group. */
static void add_generated_case(struct arena *arena, struct problem *problem,
                               const struct origin *origin, size_t number)
{
    size_t index = problem->groups.count - 1;
    const struct group *group = &problem->groups.items[index];
    const char *name = str_format(arena, "%s/%03zu", group->name, number);
    const char *input = str_format(arena, "%s/%03zu.in", group->generated.path, number);
    const char *answer = str_format(arena, "%s/%03zu.ans", group->generated.path, number);
    problem_add_case_to(arena, problem, index, name, input, answer)->origin = origin;
}

static bool add_generated(struct arena *arena, struct problem *problem, const char *testdata,
                          const struct node *entry, struct origins *origins, struct error *error)
{
    size_t first = origins->count;
    struct generated_folder folder = {
        .path = path_join(arena, testdata, entry->key),
        .place = settings_place(arena, entry),
    };
    if (!check_group_name(problem, entry, error)) return false;
    if (!native_read_origins(arena, problem, entry, origins, error)) return false;
    if (!node_string(node_get(entry, "hash"), &folder.hash, error)) return false;

    LIST_PUSH(arena, &problem->groups, (struct group){.name = entry->key, .generated = folder});
    if (!add_hand_written(arena, problem, testdata, error)) return false;
    for (size_t i = first; i < origins->count; i++)
        add_generated_case(arena, problem, origins->items[i], i - first + 1);
    return true;
}

bool native_add_cases(struct arena *arena, struct problem *problem,
                      const struct native_folders *folders, const struct node *generated,
                      struct error *error)
{
    problem->takes_unanswered_cases = true;
    if (!node_is_map(generated, error)) return false;
    if (!add_committed(arena, problem, folders->testdata, generated, error)) return false;
    if (!generated) return true;
    struct origins origins = {0};
    LIST_EACH (entry, generated->children)
        if (!add_generated(arena, problem, folders->testdata, entry, &origins, error)) return false;
    return true;
}

void native_leave_answers_to_reference(struct problem *problem)
{
    static const struct origin hand_written = {.is_hand_written = true};
    if (!problem->material.reference.path) return;
    LIST_EACH (test_case, problem->cases)
        if (!test_case->answer_path) test_case->origin = &hand_written;
}
