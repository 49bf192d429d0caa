/* Collects the cases that would cost marks, and runs each a few more times. */
#include "tasks/grade/remeasure.h"

#include "engine/steps.h"

enum {
    MAX_ROUNDS = 4,
    BEYOND_DOUBT = 2, /* times the allowance: no noise explains that twice */
};

/* One solution's case that would cost marks. */
struct doubt {
    const struct program *program;
    const struct test_case *test_case;
    struct outcome *own, *reference;
};

struct remeasuring {
    const struct suite *suite;
    const struct rubric *rubric;
    struct judged_solution *reference;
    LIST(struct doubt) doubts;
};

static bool is_over(const struct rubric *rubric, const struct doubt *doubt, int64_t times)
{
    return doubt->own->cpu_us > times * allowance_over(&rubric->time, doubt->reference->cpu_us) ||
           doubt->own->peak_bytes >
               times * allowance_over(&rubric->memory, doubt->reference->peak_bytes);
}

/* Lowers `best` to the figures of one more run. Returns false if that run did not pass. */
static bool run_again(const struct suite *suite, struct worker *worker,
                      const struct program *program, const struct test_case *test_case,
                      struct outcome *best)
{
    LOCAL_ARENA(arena);
    struct result result = engine_judge(suite->engine, worker, &arena, program, test_case, NULL);
    if (result.verdict != VERDICT_AC) return false;
    if (result.outcome.cpu_us < best->cpu_us) {
        best->cpu_us = result.outcome.cpu_us;
        best->wall_us = result.outcome.wall_us;
    }
    best->peak_bytes = smaller(best->peak_bytes, result.outcome.peak_bytes);
    return true;
}

/* A spike in the reference's only run would be a gift to everybody. */
static bool steady_reference(struct worker *worker, size_t index, void *context,
                             struct error *error)
{
    (void)error;
    const struct remeasuring *remeasuring = context;
    const struct allowance *time = &remeasuring->rubric->time;
    struct outcome *outcome = &remeasuring->reference->run.results.items[index].outcome;
    if (allowance_over(time, outcome->cpu_us) > time->floor)
        run_again(remeasuring->suite, worker, &remeasuring->reference->build.program,
                  &remeasuring->suite->problem->cases.items[index], outcome);
    return true;
}

/* The reference's fresh figures count only where they are in the solution's favour. */
static bool measure_doubt(struct worker *worker, size_t index, void *context, struct error *error)
{
    (void)error;
    const struct remeasuring *remeasuring = context;
    const struct doubt *doubt = &remeasuring->doubts.items[index];
    const struct outcome first = *doubt->reference;
    struct outcome fresh = {.cpu_us = INT64_MAX, .peak_bytes = INT64_MAX};
    for (int round = 0; round < MAX_ROUNDS; round++) {
        *doubt->reference = first;
        run_again(remeasuring->suite, worker, doubt->program, doubt->test_case, doubt->own);
        if (!is_over(remeasuring->rubric, doubt, 1)) break;
        if (!run_again(remeasuring->suite, worker, &remeasuring->reference->build.program,
                       doubt->test_case, &fresh))
            continue;
        doubt->reference->cpu_us = larger(first.cpu_us, fresh.cpu_us);
        doubt->reference->peak_bytes = larger(first.peak_bytes, fresh.peak_bytes);
        if (is_over(remeasuring->rubric, doubt, BEYOND_DOUBT)) break;
    }
    return true;
}

static struct outcome *collect_doubts(struct arena *arena, struct remeasuring *remeasuring,
                                      struct judged_solution *solution)
{
    struct outcome *references = NEW_ARRAY(arena, struct outcome, solution->run.results.count);
    for (size_t i = 0; i < solution->run.results.count; i++) {
        struct result *result = &solution->run.results.items[i];
        struct doubt doubt = {&solution->build.program,
                              &remeasuring->suite->problem->cases.items[i], &result->outcome,
                              &references[i]};
        references[i] = remeasuring->reference->run.results.items[i].outcome;
        if (result->verdict == VERDICT_AC && is_over(remeasuring->rubric, &doubt, 1))
            LIST_PUSH(arena, &remeasuring->doubts, doubt);
    }
    return references;
}

void remeasure_reference(const struct suite *suite, const struct rubric *rubric,
                         struct judged_solution *reference)
{
    struct error unused;
    struct remeasuring remeasuring = {.suite = suite, .rubric = rubric, .reference = reference};
    steps_run("timing the reference", reference->run.results.count, steady_reference, &remeasuring,
              &unused);
}

struct outcome **remeasure(const struct suite *suite, struct arena *arena,
                           const struct rubric *rubric, struct judged_solution *reference,
                           struct judged_solution *solutions, size_t count)
{
    struct error unused;
    struct remeasuring remeasuring = {.suite = suite, .rubric = rubric, .reference = reference};
    struct outcome **references = NEW_ARRAY(arena, struct outcome *, count);
    for (size_t i = 0; i < count; i++)
        references[i] = collect_doubts(arena, &remeasuring, &solutions[i]);
    steps_run("measuring again", remeasuring.doubts.count, measure_doubt, &remeasuring, &unused);
    return references;
}
