/* Scores a run that passes everything, and runs that fail one case, on a problem and its package.
 */
#include "tasks/export/same_scoring.h"

#include "model/score.h"
#include "tasks/export/groups.h"

#include <math.h>
#include <stdint.h>

#define NO_CASE SIZE_MAX

/* Scoring one run takes time by the square of its cases. */
#define MAX_STEPS 2e8

/* `origins` is NULL for the problem itself. */
static double score_failing(const struct problem *original, const struct problem *scored,
                            const size_t *origins, size_t failed)
{
    LOCAL_ARENA(arena);
    struct run run = {0};
    for (size_t i = 0; i < scored->cases.count; i++) {
        const struct test_case *origin = &original->cases.items[origins ? origins[i] : i];
        bool fails = groups_identity(original, origin) == failed;
        struct result result = {scored->cases.items[i].name,
                                .verdict = fails ? VERDICT_WA : VERDICT_AC};
        LIST_PUSH(&arena, &run.results, result);
    }
    score_run(&arena, scored, &run);
    return run.score.value;
}

static bool takes_points_from_checker(const struct draft *draft, const struct problem *problem)
{
    LIST_EACH (test_case, problem->cases) {
        if (test_case->score_contract == SCORE_REQUIRED) return true;
        if (test_case->score_contract == SCORE_ANY && draft->gives_parts) return true;
    }
    return false;
}

static bool agrees(struct draft *draft, const struct problem *package, const size_t *origins,
                   size_t failed)
{
    const struct problem *problem = draft->problem;
    double before = score_failing(problem, problem, NULL, failed);
    double after = score_failing(problem, package, origins, failed);
    if (fabs(before - after) <= SCORE_TOLERANCE) return true;
    draft_lose(draft, "the scoring: a solution that fails %s%s earns %g, and %g in the package",
               failed == NO_CASE ? "nothing" : "only ",
               failed == NO_CASE ? "" : problem->cases.items[failed].name, before, after);
    return false;
}

void same_scoring_check(struct draft *draft, const struct problem *package, const size_t *origins)
{
    const struct problem *problem = draft->problem;
    if (!problem->scoring.is_scored) return;
    if (takes_points_from_checker(draft, problem) || takes_points_from_checker(draft, package))
        return;
    if (!agrees(draft, package, origins, NO_CASE)) return;
    double steps = 0;
    for (size_t i = 0; i < problem->cases.count && steps < MAX_STEPS; i++) {
        const struct test_case *test_case = &problem->cases.items[i];
        bool is_first = !i || test_case[-1].group != test_case->group;
        bool is_last = i + 1 == problem->cases.count || test_case[1].group != test_case->group;
        if (!is_first && !is_last) continue;
        if (!agrees(draft, package, origins, groups_identity(problem, test_case))) return;
        steps += pow((double)package->cases.count, 2);
    }
}
