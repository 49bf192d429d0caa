/* The subtasks of a TPS task and their cases, from subtasks.json or from subtasks/. */
#include "package/tps/tps.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

#include <stdlib.h>
#include <string.h>

struct tps_set *tps_find_set(const struct tps *tps, const char *name)
{
    LIST_EACH (set, tps->sets)
        if (str_equal(set->name, name)) return set;
    return NULL;
}

struct tps_set *tps_add_set(struct tps *tps, const struct node *place, const char *name)
{
    if (tps->sets.count == MAX_SUBTASKS) {
        node_set_error(tps->error, place, "there are more than %d subtasks", MAX_SUBTASKS);
        return NULL;
    }
    LIST_PUSH(tps->arena, &tps->sets, (struct tps_set){name, place, .is_subtask = true});
    return &tps->sets.items[tps->sets.count - 1];
}

bool tps_add_to_set(struct tps *tps, const struct node *place, struct tps_set *set,
                    struct tps_case *added)
{
    if (++tps->case_count > MAX_SUBTASK_CASES)
        return NODE_FAIL(tps->error, place, "the subtasks hold more than %d cases",
                         MAX_SUBTASK_CASES);
    LIST_PUSH(tps->arena, &set->cases, added);
    return true;
}

/* Cases that lie in tests/ */

static bool add_stored_case(struct tps *tps, const struct node *place, struct tps_set *set,
                            const char *name)
{
    static const struct origin unanswered;
    const struct problem *problem = tps->problem;
    if (!settings_is_file_name(name))
        return NODE_FAIL(tps->error, place, "\"%.80s\" is no name of a case", name);
    struct tps_case *added = NEW(tps->arena, struct tps_case);
    added->name = name;
    added->input_path = tps_path(tps, str_format(tps->arena, "tests/%s.in", name));
    if (!path_is_file(added->input_path))
        return NODE_FAIL(tps->error, place, "%s does not exist", added->input_path);

    const char *answer = tps_path(tps, str_format(tps->arena, "tests/%s.out", name));
    if (path_is_file(answer)) {
        added->answer_path = answer;
    } else if (!problem->rules.is_interactive || problem->rules.checkers.count) {
        if (!problem->material.reference.path)
            return NODE_FAIL(tps->error, place,
                             "%s does not exist, and there is no model solution to write it",
                             answer);
        added->origin = &unanswered;
    }
    return tps_add_to_set(tps, place, set, added);
}

static bool read_mapping(struct tps *tps)
{
    const struct node *lines =
        settings_lines(tps->arena, tps_path(tps, "tests/mapping"), tps->error);
    if (!lines) return false;
    LIST_EACH (line, lines->children) {
        struct strings words = str_split(tps->arena, line->text, " \t");
        if (words.count != 2) return NODE_FAIL(tps->error, line, "expected SUBTASK CASE");
        struct tps_set *set = tps_find_set(tps, words.items[0]);
        if (!set) set = tps_add_set(tps, line, words.items[0]);
        if (!set || !add_stored_case(tps, line, set, words.items[1])) return false;
    }
    return true;
}

/* The sorted names of a folder's files with that suffix, without it. */
static bool list_stems(const struct tps *tps, const char *folder, const char *suffix,
                       struct strings *stems)
{
    struct listing listing;
    *stems = (struct strings){0};
    if (!folder_has(tps->problem->folder, folder)) return true;
    if (!listing_read(tps->arena, tps_path(tps, folder), &listing, tps->error)) return false;
    LIST_EACH (name, listing.files)
        if (str_ends_with(*name, suffix))
            strings_push(tps->arena, stems, path_stem(tps->arena, *name));
    LIST_SORT(stems, listing_compare_names);
    return true;
}

static bool warn_of_unlisted(const struct tps *tps)
{
    struct strings stored, listed = {0}, unlisted = {0};
    if (!list_stems(tps, "tests", ".in", &stored)) return false;
    LIST_EACH (test_case, tps->problem->cases) strings_push(tps->arena, &listed, test_case->name);
    if (!listed.count) return true;
    LIST_SORT(&listed, listing_compare_names);
    LIST_EACH (name, stored)
        if (!bsearch(name, listed.items, listed.count, sizeof *name, listing_compare_names))
            strings_push(tps->arena, &unlisted, *name);
    if (unlisted.count)
        diagnostics_warn(&tps->problem->diagnostics, tps_path(tps, "tests"), 0,
                         "leaving out %zu case%s that no subtask lists, such as %s", unlisted.count,
                         plural(unlisted.count), unlisted.items[0]);
    return true;
}

/* Groups */

static void add_group(const struct tps *tps, const struct tps_set *set,
                      enum aggregation aggregation, double points)
{
    struct problem *problem = tps->problem;
    struct group_scoring scoring = {aggregation, .stops_at_failure = aggregation == AGGREGATE_MIN};
    LIST_PUSH(tps->arena, &problem->groups, (struct group){set->name, .scoring = scoring});
    LIST_EACH (listed, set->cases) {
        struct test_case *added =
            problem_add_case_to(tps->arena, problem, problem->groups.count - 1, (*listed)->name,
                                (*listed)->input_path, (*listed)->answer_path);
        added->origin = (*listed)->origin;
        added->points = points;
    }
}

static bool add_subtask(const struct tps *tps, const struct node *subtask,
                        const struct tps_set *set)
{
    struct score points = {0};
    if (!node_is_map(subtask, tps->error)) return false;
    if (!subtasks_read_points(node_get(subtask, "score"), &points, tps->error)) return false;
    if (!points.is_known) return NODE_FAIL(tps->error, subtask, "lacks `score`");
    if (set && set->is_subtask && set->cases.count)
        add_group(tps, set, AGGREGATE_MIN, points.value);
    else if (points.value > 0)
        return NODE_FAIL(tps->error, subtask, "has points, but no cases");
    else
        node_settle(subtask);
    return true;
}

/* CMS makes a pattern of the names, so one that no file has does no harm there. */
static bool add_exported_cases(struct tps *tps, const struct node *names, struct tps_set *set)
{
    struct strings lacking = {0};
    LIST_EACH (item, names->children) {
        const char *name;
        if (!node_string(item, &name, tps->error)) return false;
        const char *input = tps_path(tps, str_format(tps->arena, "tests/%s.in", name));
        if (!path_exists(input))
            strings_push(tps->arena, &lacking, input);
        else if (!add_stored_case(tps, item, set, name))
            return false;
    }
    if (!lacking.count) return true;
    if (!set->cases.count)
        return NODE_FAIL(tps->error, names, "%s does not exist", lacking.items[0]);
    settings_warn(&tps->problem->diagnostics, names,
                  str_format(tps->arena,
                             "leaving out, as CMS does, %zu case%s with no file, such as %s",
                             lacking.count, plural(lacking.count), lacking.items[0]));
    return true;
}

static bool add_exported_subtask(struct tps *tps, const char *name)
{
    const char *path = tps_path(tps, str_format(tps->arena, "subtasks/%s.json", name));
    const struct node *root = settings_load(tps->arena, tps->problem, path, tps->error);
    const struct node *names = node_get(root, "testcases");
    if (!root || !settings_is_list(names, tps->error)) return false;
    struct tps_set *set = tps_add_set(tps, root, name);
    if (!set || (names && !add_exported_cases(tps, names, set))) return false;
    return add_subtask(tps, root, set);
}

/* With no subtasks, the cases share the points. */
static bool add_all_stored(struct tps *tps)
{
    struct node place = {.file = tps_path(tps, "problem.json"), .line = 1};
    struct tps_set all = {.name = ""};
    struct strings names;
    if (!list_stems(tps, "tests", ".in", &names)) return false;
    LIST_EACH (name, names)
        if (!add_stored_case(tps, &place, &all, *name)) return false;
    if (names.count) add_group(tps, &all, AGGREGATE_SUM, FULL_SCORE / (double)names.count);
    return true;
}

static bool add_exported(struct tps *tps)
{
    struct strings names;
    if (!list_stems(tps, "subtasks", ".json", &names)) return false;
    LIST_EACH (name, names)
        if (!add_exported_subtask(tps, *name)) return false;
    return names.count || add_all_stored(tps);
}

static bool add_prepared(struct tps *tps)
{
    const char *path = tps_path(tps, "subtasks.json");
    const struct node *root = settings_load(tps->arena, tps->problem, path, tps->error);
    const struct node *subtasks = node_get(root, "subtasks");
    if (!root || !node_is_map(subtasks, tps->error)) return false;
    if (!subtasks) return NODE_FAIL(tps->error, root, "lacks `subtasks`");
    bool is_generated = folder_has(tps->problem->folder, "tests/mapping");
    if (!(is_generated ? read_mapping(tps) : tps_read_gen_data(tps))) return false;
    LIST_EACH (set, tps->sets)
        if (set->is_subtask && !node_peek(subtasks, set->name))
            return NODE_FAIL(tps->error, set->place, "%s has no subtask named %.80s", path,
                             set->name);
    LIST_EACH (subtask, subtasks->children) {
        node_settle_keys(subtask, "index");
        if (!add_subtask(tps, subtask, tps_find_set(tps, subtask->key))) return false;
    }
    return tps_add_validators(tps, root);
}

bool tps_add_subtasks(struct tps *tps)
{
    if (!(tps->is_exported ? add_exported(tps) : add_prepared(tps))) return false;
    if (!warn_of_unlisted(tps)) return false;
    subtasks_finish(tps->arena, tps->problem);
    return true;
}
