/* Judges the solutions on as many cases as their expectations need, and checks their scores. */
#include "tasks/verify/solutions.h"

#include "base/path.h"
#include "explain/diagnosis.h"
#include "explain/evidence.h"
#include "model/expectation.h"
#include "tasks/time_limit/advise.h"
#include "tasks/time_limit/derive.h"

/* A wrong solution may be right on the cases that were chosen, so less is expected then. */
static const struct solution *expected_of(struct arena *arena, const struct problem *problem,
                                          bool has_all_cases)
{
    const struct material *material = &problem->material;
    if (has_all_cases) return material->solutions.items;
    struct solution *reduced = NEW_ARRAY(arena, struct solution, material->solutions.count);
    for (size_t i = 0; i < material->solutions.count; i++)
        reduced[i] = expectation_of_each_case(arena, problem, &material->solutions.items[i]);
    return reduced;
}

static enum skip_policy skip_policy_for(const struct problem *problem,
                                        const struct solution *solution, bool fails_fast)
{
    static const enum skip_policy policies[] = {
        [NEEDS_ALL] = SKIP_NOTHING,
        [NEEDS_FIRST_FAILURE_OF_GROUPS] = SKIP_REST_OF_GROUP,
        [NEEDS_FIRST_FAILURE] = SKIP_REST,
    };
    if (fails_fast && expectation_forbids_failure(problem, solution)) return SKIP_REST;
    return policies[expectation_needs(problem, solution)];
}

static void check_maximum(struct arena *arena, const struct run *run, const char *where,
                          struct score score, struct score max, struct verification *found)
{
    if (score.is_known && max.is_known && score.value > max.value + SCORE_TOLERANCE)
        strings_push(arena, &found->faults,
                     str_format(arena, "%s scores %g on %s, above the stated maximum of %g",
                                path_name(run->solution), score.value, where, max.value));
}

static void check_scores(struct arena *arena, const struct problem *problem,
                         const struct solution *solution, const struct run *run,
                         struct verification *found)
{
    check_maximum(arena, run, "the problem", run->score, problem->scoring.root.max_score, found);
    for (size_t i = 0; i < run->groups.count; i++)
        check_maximum(arena, run, run->groups.items[i].name, run->groups.items[i].score,
                      problem->groups.items[i].scoring.max_score, found);
    if (expectation_is_partial(solution) && run->results.count && !run->max_score.is_known)
        strings_push(arena, &found->skipped,
                     str_format(arena, "%s: whether its score is partial, as no maximum is stated",
                                path_name(run->solution)));
}

void verify_solutions(struct arena *arena, struct problem *problem, const struct engine *engine,
                      struct reuse *reuse, const struct settings *settings,
                      struct verification *found, struct report *report)
{
    bool has_all_cases =
        !settings->overrides.case_globs.count && !problem->material.reference_fault;
    size_t count = problem->material.solutions.count;
    const struct solution *expected = expected_of(arena, problem, has_all_cases);
    struct judged_solution *judged = NEW_ARRAY(arena, struct judged_solution, count);
    for (size_t i = 0; i < count; i++) {
        judged[i].source = expected[i].source;
        judged[i].skip = skip_policy_for(problem, &expected[i], settings->fails_fast);
    }

    struct suite suite = {problem, engine, evidence_add,
                          .takes_fingerprints = settings->takes_fingerprints, .reuse = reuse};
    if (problem->material.timing.is_derived && has_all_cases)
        time_limit_measure(arena, problem, &suite, judged, report);
    suite_judge(&suite, arena, judged, count);
    for (size_t i = 0; i < count; i++)
        expectation_check(arena, problem, &expected[i], &judged[i].run);
    /* Noise can cause a surprise, which must not outlast it. */
    for (size_t i = 0; i < count; i++)
        if (judged[i].run.surprises.count) reuse_forget(reuse, &judged[i].build.program);
    if (!settings->no_diagnosis) diagnosis_of_runs(&suite, arena, judged, count);
    for (size_t i = 0; i < count; i++) LIST_PUSH(arena, &found->runs, judged[i].run);
    if (!has_all_cases) return;

    found->timing = time_limit_advise(arena, &suite, judged);
    for (size_t i = 0; i < count && problem->material.holds_scores_to_maxima; i++)
        check_scores(arena, problem, &expected[i], &judged[i].run, found);
}
