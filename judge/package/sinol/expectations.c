/* What `sinol_expected_scores` says of each solution in each group. */
#include "package/sinol/sinol.h"

#include "base/path.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

struct reader {
    struct arena *arena;
    struct problem *problem;
    struct solution *solution;
    struct error *error;
};

static bool expect_points(const struct reader *reader, const struct node *node,
                          struct expectation expectation)
{
    if (!node || !reader->problem->scoring.is_scored) return true;
    if (!subtasks_read_points(node, &expectation.min_score, reader->error)) return false;
    expectation.max_score = expectation.min_score;
    LIST_PUSH(reader->arena, &reader->solution->expectations, expectation);
    return true;
}

/* A group's status is the worst of its cases'. OK covers a part of the points, which we call WA. */
static bool expect_status(const struct reader *reader, const struct node *node,
                          const struct group *group, bool states_points)
{
    static const char *const names[] = {"OK", "WA", "TL", "ML", "RE", "CE", NULL};
    static const enum verdict verdicts[] = {VERDICT_AC,  VERDICT_WA, VERDICT_TLE,
                                            VERDICT_MLE, VERDICT_RE, VERDICT_CE};
    const struct problem *problem = reader->problem;
    struct expectation expectation = {SCOPE_GLOBS, .subset = group->name};
    int status = 0;
    if (!settings_choice(node, names, &status, reader->error)) return false;
    bool has_points = false;
    LIST_EACH (test_case, problem->cases) {
        if (&problem->groups.items[test_case->group] != group) continue;
        strings_push(reader->arena, &expectation.globs, test_case->name);
        has_points |= test_case->points > 0;
    }
    if (verdicts[status] == VERDICT_CE)
        expectation = (struct expectation){.verdicts = VERDICT_BIT(VERDICT_CE)};
    else if (verdicts[status] != VERDICT_AC)
        expectation.required = VERDICT_BIT(verdicts[status]);
    else if (has_points && states_points)
        return true;
    else
        expectation.permitted = VERDICT_BIT(VERDICT_AC);
    LIST_PUSH(reader->arena, &reader->solution->expectations, expectation);
    return true;
}

/* Older packages give a group's status alone. */
static bool expect_of_group(const struct reader *reader, const struct node *entry)
{
    const struct group *group = problem_find_group(reader->problem, entry->key);
    if (!group) {
        settings_warn(&reader->problem->diagnostics, entry,
                      "is ignored, as no case is in such a group");
        return true;
    }
    const struct node *status = entry->kind == NODE_MAP ? node_get(entry, "status") : entry;
    const struct node *points = node_get(entry, "points");
    if (status && !expect_status(reader, status, group, points != NULL)) return false;
    return expect_points(reader, points, (struct expectation){SCOPE_GROUP, .subset = group->name});
}

static bool expect_of_solution(const struct reader *reader, const struct node *entry)
{
    const struct node *groups = node_get(entry, "expected");
    if (!node_is_map(entry, reader->error) || !node_is_map(groups, reader->error)) return false;
    if (!expect_points(reader, node_get(entry, "points"), (struct expectation){0})) return false;
    for (size_t i = 0; groups && i < groups->children.count; i++)
        if (!expect_of_group(reader, &groups->children.items[i])) return false;
    return true;
}

static bool has_solution(const struct problem *problem, const char *name)
{
    LIST_EACH (solution, problem->material.solutions)
        if (str_equal(path_name(solution->source.path), name)) return true;
    return false;
}

bool sinol_add_expectations(struct arena *arena, struct problem *problem, const struct sinol *sinol,
                            struct error *error)
{
    const struct node *all = node_get(sinol->root, "sinol_expected_scores");
    if (!node_is_map(all, error)) return false;
    for (size_t i = 0; all && i < all->children.count; i++)
        if (!has_solution(problem, all->children.items[i].key))
            settings_warn(&problem->diagnostics, &all->children.items[i],
                          "is ignored, as it is no solution in prog/");
    LIST_EACH (solution, problem->material.solutions) {
        const struct reader reader = {arena, problem, solution, error};
        const struct node *entry = node_get(all, path_name(solution->source.path));
        if (entry && !expect_of_solution(&reader, entry)) return false;
        if (!entry && str_equal(solution->source.path, problem->material.reference.path))
            LIST_PUSH(arena, &solution->expectations,
                      (struct expectation){.verdicts = VERDICT_BIT(VERDICT_AC)});
    }
    return true;
}
