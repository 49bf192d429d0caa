/* Times the too-slow solutions past the limit, and words the gap. */
#include "tasks/time_limit/advise.h"

#include "base/path.h"
#include "engine/steps.h"
#include "model/expectation.h"
#include "tasks/time_limit/bounds.h"

#include <math.h>

struct retiming {
    const struct suite *suite;
    const struct judged_solution *solutions;
    struct solution_time *times; /* by solution: the slowest case of one that is too slow */
};

static struct solution_time time_case(const struct suite *suite, struct worker *worker,
                                      const struct judged_solution *judged, size_t index)
{
    LOCAL_ARENA(arena);
    double margin = suite->problem->material.timing.upper_margin;
    struct test_case longer = suite->problem->cases.items[index];
    struct result result = judged->run.results.items[index];
    if (margin > 1) {
        longer.limits.cpu_us = bounds_scale(longer.limits.cpu_us, margin);
        result = engine_judge(suite->engine, worker, &arena, &judged->build.program, &longer, NULL);
    }
    bool is_cut_short = result.verdict == VERDICT_TLE;
    return (struct solution_time){is_cut_short ? longer.limits.cpu_us : result.outcome.cpu_us,
                                  judged->run.solution, .is_cut_short = is_cut_short};
}

/* Goes through the cases that timed out or were skipped, until one outlasts the margin too. */
static bool retime(struct worker *worker, size_t index, void *context, struct error *error)
{
    (void)error;
    const struct retiming *retiming = context;
    const struct solution *solution = &retiming->suite->problem->material.solutions.items[index];
    const struct judged_solution *judged = &retiming->solutions[index];
    struct solution_time *slowest = &retiming->times[index];
    for (size_t i = 0; i < judged->run.results.count && !slowest->is_cut_short; i++) {
        const struct result *result = &judged->run.results.items[i];
        bool follows_timeout = slowest->solution && result->verdict == VERDICT_SKIP;
        if (result->verdict != VERDICT_TLE && !follows_timeout) continue;
        if (!expectation_bounds(solution, BOUND_UPPER, result->name)) continue;
        struct solution_time time = time_case(retiming->suite, worker, judged, i);
        time.cpu_us = larger(time.cpu_us, slowest->cpu_us);
        *slowest = time;
    }
    return true;
}

/* For one that should have been too slow and was not, which has ended every case. */
static struct solution_time time_of_pass(const struct solution *solution, const struct run *run)
{
    struct solution_time slowest = {0};
    LIST_EACH (result, run->results) {
        if (!expectation_bounds(solution, BOUND_UPPER, result->name)) continue;
        slowest.cpu_us = larger(slowest.cpu_us, result->outcome.cpu_us);
        slowest.solution = run->solution;
    }
    return slowest;
}

static struct solution_time fastest_too_slow(struct arena *arena, const struct suite *suite,
                                             const struct judged_solution *solutions)
{
    const struct material *material = &suite->problem->material;
    size_t count = material->solutions.count;
    struct retiming retiming = {suite, solutions, NEW_ARRAY(arena, struct solution_time, count)};
    struct error unused;
    steps_run("timing", count, retime, &retiming, &unused);

    struct solution_time fastest = {.cpu_us = INT64_MAX};
    for (size_t i = 0; i < count; i++) {
        struct solution_time time = retiming.times[i];
        if (!time.solution && solutions[i].run.verdict == VERDICT_AC)
            time = time_of_pass(&material->solutions.items[i], &solutions[i].run);
        if (time.solution && time.cpu_us < fastest.cpu_us) fastest = time;
    }
    return fastest;
}

const char *time_limit_advise(struct arena *arena, const struct suite *suite,
                              const struct judged_solution *solutions)
{
    const struct problem *problem = suite->problem;
    const struct timing *timing = &problem->material.timing;
    struct solution_time slowest = {0};
    for (size_t i = 0; i < problem->material.solutions.count; i++)
        bounds_note_slowest(&problem->material.solutions.items[i], &solutions[i].run, &slowest);
    if (!slowest.solution) return NULL;
    struct solution_time fastest = fastest_too_slow(arena, suite, solutions);
    int64_t suggested = bounds_limit_for(timing, slowest.cpu_us);

    struct text text = {.arena = arena};
    text_printf(&text, "%s time limit %s: slowest %s %s (%s)",
                timing->is_derived ? "derived" : "suggested",
                show_duration(timing->is_derived ? problem->limits.cpu_us : suggested).text,
                slowest.is_wrong ? "that must be in time" : "accepted",
                show_duration(slowest.cpu_us).text, path_name(slowest.solution));
    if (!fastest.solution) return text_string(&text);
    text_printf(&text, ", fastest too slow %s%s (%s)", fastest.is_cut_short ? "over " : "",
                show_duration(fastest.cpu_us).text, path_name(fastest.solution));
    int64_t needed = bounds_scale(suggested, fmax(1, timing->upper_margin));
    if (!fastest.is_cut_short && fastest.cpu_us < needed)
        text_printf(&text, "; the gap is too narrow, as the latter should need %s",
                    show_duration(needed).text);
    return text_string(&text);
}
