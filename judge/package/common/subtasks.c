/* Turns subtasks into groups, and shares out the points that they leave unsaid. */
#include "package/common/subtasks.h"

#include "base/path.h"
#include "package/common/naming.h"

#include <math.h>
#include <string.h>

#define MAX_POINTS 1e9

static struct subtask *find(struct subtasks subtasks, int64_t id)
{
    LIST_EACH (subtask, subtasks)
        if (subtask->id == id) return subtask;
    return NULL;
}

struct subtask *subtasks_get(struct arena *arena, struct subtasks *subtasks, struct subtask model)
{
    struct subtask *found = find(*subtasks, model.id);
    if (found || subtasks->count == MAX_SUBTASKS) return found;
    LIST_PUSH(arena, subtasks, model);
    return &subtasks->items[subtasks->count - 1];
}

bool subtasks_read_points(const struct node *node, struct score *points, struct error *error)
{
    if (!node) return true;
    points->is_known = true;
    if (!node_number(node, &points->value, error)) return false;
    if (points->value >= 0 && points->value <= MAX_POINTS) return true;
    return NODE_FAIL(error, node, "must be from 0 to %.0f", MAX_POINTS);
}

/* What the index-th of `count` gets when they share whole points; the last get the odd ones. */
static double subtasks_share(double total, size_t count, size_t index)
{
    total = fmax(total, 0);
    double each = floor(total / (double)count), odd = total - each * (double)count;
    return each + fmin(1, fmax(0, odd - (double)(count - 1 - index)));
}

bool subtasks_find_pairs(struct arena *arena, struct problem *problem, struct pairs *pairs,
                         struct error *error)
{
    struct listing listing;
    struct pairs all;
    if (!listing_read(arena, problem->folder, &listing, error)) return false;
    listing_keep_folders(&listing, naming_is_marker_folder);
    if (!pairing_find_all(arena, &listing, &all, &problem->diagnostics, error)) return false;
    bool needs_answers = !problem->rules.checkers.count && !problem->rules.is_interactive;
    *pairs = (struct pairs){0};
    LIST_EACH (pair, all) {
        if (!pairing_is_certain(pair, problem->folder, error)) return false;
        const char *lack = NULL;
        if (!strpbrk(pair->input, "0123456789"))
            lack = "no number in its name";
        else if (needs_answers && !pair->answer)
            lack = "no answer";
        if (lack)
            diagnostics_warn(&problem->diagnostics, NULL, 0,
                             "%s has %s, so it is no case in this format",
                             path_join(arena, problem->folder, pair->input), lack);
        else
            LIST_PUSH(arena, pairs, *pair);
    }
    return true;
}

struct subtask_case subtasks_case_of(struct arena *arena, const struct problem *problem,
                                     const struct pair *pair, struct limits limits)
{
    return (struct subtask_case){
        .name = pair->name,
        .input_path = path_join(arena, problem->folder, pair->input),
        .answer_path = pair->answer ? path_join(arena, problem->folder, pair->answer) : NULL,
        .limits = limits,
    };
}

/* Points to be shared among those who have none of their own. */
struct spare_points {
    double points;
    size_t takers, served;
};

static void spare_count(struct spare_points *spare, struct score own)
{
    spare->points -= own.value;
    spare->takers += !own.is_known;
}

static double spare_take(struct spare_points *spare, struct score own)
{
    return own.is_known ? own.value : subtasks_share(spare->points, spare->takers, spare->served++);
}

static void add_subtask(struct arena *arena, struct problem *problem, const struct subtask *subtask,
                        const char *name, double points)
{
    bool is_min = subtask->aggregation == AGGREGATE_MIN;
    struct group_scoring scoring = {.aggregation = subtask->aggregation,
                                    .stops_at_failure = is_min};
    scoring.verdict_rule = problem->scoring.root.verdict_rule;
    if (subtask->aggregation == AGGREGATE_MAX) scoring.enough_points = (struct score){true, points};
    LIST_PUSH(arena, &problem->groups, (struct group){.name = name, .scoring = scoring});
    struct spare_points spare = {.points = points};
    LIST_EACH (listed, subtask->cases) spare_count(&spare, listed->points);
    LIST_EACH (listed, subtask->cases) {
        struct test_case *added =
            problem_add_case_to(arena, problem, problem->groups.count - 1, listed->name,
                                listed->input_path, listed->answer_path);
        added->limits = listed->limits;
        added->points = listed->points.is_known ? listed->points.value : points;
        if (is_min) added->points = fmin(added->points, points);
        if (subtask->aggregation == AGGREGATE_SUM)
            added->points = spare_take(&spare, listed->points);
    }
}

static bool add_dependency(struct arena *arena, struct subtasks subtasks, const struct node *node,
                           struct group_scoring *scoring, struct error *error)
{
    int64_t id;
    if (!node_integer(node, 0, INT32_MAX, &id, error)) return false;
    const struct subtask *needed = find(subtasks, id);
    if (!needed) return NODE_FAIL(error, node, "no subtask has the id %s", node->text);
    LIST_PUSH(arena, &scoring->dependencies, (size_t)(needed - subtasks.items));
    return true;
}

static bool add_dependencies(struct arena *arena, struct subtasks subtasks,
                             const struct node *needs, struct group_scoring *scoring,
                             struct error *error)
{
    if (!needs) return true;
    if (needs->kind != NODE_LIST) return add_dependency(arena, subtasks, needs, scoring, error);
    LIST_EACH (node, needs->children)
        if (!add_dependency(arena, subtasks, node, scoring, error)) return false;
    return true;
}

static int compare_subtasks(const void *a, const void *b)
{
    const struct subtask *x = a, *y = b;
    return (x->id > y->id) - (x->id < y->id);
}

static int compare_cases(const void *a, const void *b)
{
    const struct test_case *x = *(struct test_case *const *)a, *y = *(struct test_case *const *)b;
    int order = strcmp(x->name, y->name);
    return order ? order : (x > y) - (x < y);
}

/* A file that several subtasks list is a case of each, and reports need a name for every case. */
static void name_repeats(struct arena *arena, struct problem *problem)
{
    LIST(struct test_case *) sorted = {0};
    LIST_EACH (test_case, problem->cases) LIST_PUSH(arena, &sorted, test_case);
    LIST_SORT(&sorted, compare_cases);
    for (size_t i = 1, first = 0; i < sorted.count; i++) {
        struct test_case *repeat = sorted.items[i];
        if (!str_equal(repeat->name, sorted.items[first]->name)) {
            first = i;
            continue;
        }
        problem->has_linked_cases = true;
        repeat->is_included = repeat->origin && repeat->origin == sorted.items[first]->origin;
        repeat->name =
            repeat->group == sorted.items[i - 1]->group
                ? str_format(arena, "%s#%zu", repeat->name, i - first + 1)
                : path_join(arena, problem->groups.items[repeat->group].name, repeat->name);
    }
}

void subtasks_finish(struct arena *arena, struct problem *problem)
{
    name_repeats(arena, problem);
    problem->scoring.is_scored = true;
    strings_push(arena, &problem->rules.private_folders, problem->folder);
}

void subtasks_tell_checker_points(struct arena *arena, struct problem *problem)
{
    LIST_EACH (test_case, problem->cases)
        strings_push(arena, &test_case->checker_args,
                     str_format(arena, "%.15g", test_case->points));
}

bool subtasks_add(struct arena *arena, struct problem *problem, struct subtasks subtasks,
                  struct error *error)
{
    struct spare_points spare = {.points = FULL_SCORE};
    LIST_SORT(&subtasks, compare_subtasks);
    LIST_EACH (subtask, subtasks) spare_count(&spare, subtask->points);
    LIST_EACH (subtask, subtasks) {
        bool is_whole = subtasks.count == 1 && subtask->aggregation == AGGREGATE_SUM;
        const char *name = is_whole ? "" : str_format(arena, "subtask%d", (int)subtask->id);
        add_subtask(arena, problem, subtask, name, spare_take(&spare, subtask->points));
        struct group_scoring *scoring = &problem->groups.items[problem->groups.count - 1].scoring;
        if (!add_dependencies(arena, subtasks, subtask->needs, scoring, error)) return false;
    }
    subtasks_finish(arena, problem);
    return true;
}
