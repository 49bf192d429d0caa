/* Times the too-slow solutions past the limit, and words the gap. */
#include "tasks/time_limit/advise.h"

#include "base/path.h"
#include "engine/steps.h"
#include "model/expectation.h"
#include "tasks/time_limit/bounds.h"

#include <math.h>

/* A solution that must be in time and was not gets this many times the limit, to be measured. */
enum { LATE_FACTOR = 5 };

struct retiming {
    const struct suite *suite;
    const struct judged_solution *solutions;
    enum time_bound bound;
    double factor;               /* of each case's limit */
    int64_t limit_us;            /* in place of that, unless it is 0 */
    struct solution_time *times; /* by solution: its slowest case */
};

static struct solution_time time_case(const struct retiming *retiming, struct worker *worker,
                                      const struct judged_solution *judged, size_t index)
{
    LOCAL_ARENA(arena);
    const struct suite *suite = retiming->suite;
    struct test_case longer = suite->problem->cases.items[index];
    struct result result = judged->run.results.items[index];
    int64_t limit_us = retiming->limit_us ? retiming->limit_us
                                          : bounds_scale(longer.limits.cpu_us, retiming->factor);
    if (limit_us > longer.limits.cpu_us) {
        longer.limits.cpu_us = limit_us;
        struct suite timing = {suite->problem, suite->engine, .time_limit_us = limit_us,
                               .reuse = suite->reuse};
        result = suite_judge_case(&timing, worker, &arena, &judged->build.program, index);
    }
    bool is_cut_short = result.verdict == VERDICT_TLE;
    return (struct solution_time){is_cut_short ? longer.limits.cpu_us : result.outcome.cpu_us,
                                  judged->run.solution, .is_cut_short = is_cut_short};
}

/* One that sleeps or is deadlocked would be as late under any limit. */
static bool ran_out_of_time(const struct result *result)
{
    enum stop_reason stop = result->outcome.stop;
    return result->verdict == VERDICT_TLE && stop != STOP_DEADLOCK && stop != STOP_WALL;
}

/* Goes through the cases that timed out or were skipped, until one outlasts the new limit too. */
static bool time_solution(struct worker *worker, size_t index, void *context, struct error *error)
{
    (void)error;
    const struct retiming *retiming = context;
    const struct solution *solution = &retiming->suite->problem->material.solutions.items[index];
    const struct judged_solution *judged = &retiming->solutions[index];
    struct solution_time *slowest = &retiming->times[index];
    for (size_t i = 0; i < judged->run.results.count && !slowest->is_cut_short; i++) {
        const struct result *result = &judged->run.results.items[i];
        bool follows_timeout = slowest->solution && result->verdict == VERDICT_SKIP;
        if (!ran_out_of_time(result) && !follows_timeout) continue;
        if (!expectation_bounds(solution, retiming->bound, result->name)) continue;
        struct solution_time time = time_case(retiming, worker, judged, i);
        time.cpu_us = larger(time.cpu_us, slowest->cpu_us);
        *slowest = time;
    }
    return true;
}

static const struct solution_time *time_solutions(struct arena *arena, struct retiming retiming)
{
    size_t count = retiming.suite->problem->material.solutions.count;
    struct error unused;
    retiming.times = NEW_ARRAY(arena, struct solution_time, count);
    steps_run("timing", count, time_solution, &retiming, &unused);
    return retiming.times;
}

/* With the cases on which it timed out, which are the very ones that a limit must allow. */
static struct solution_time slowest_in_time(struct arena *arena, const struct suite *suite,
                                            const struct judged_solution *solutions)
{
    const struct material *material = &suite->problem->material;
    const struct solution_time *late = time_solutions(
        arena, (struct retiming){suite, solutions, BOUND_LOWER, .factor = LATE_FACTOR});
    struct solution_time slowest = {0};
    for (size_t i = 0; i < material->solutions.count; i++) {
        if (late[i].is_cut_short) return late[i];
        bounds_note_slowest(&material->solutions.items[i], &solutions[i].run, &slowest);
        if (late[i].solution && late[i].cpu_us > slowest.cpu_us) slowest = late[i];
    }
    return slowest;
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

/* They run up to `limit_us`, or with 0 up to the package's margin above the present limit. */
static struct solution_time fastest_too_slow(struct arena *arena, const struct suite *suite,
                                             const struct judged_solution *solutions,
                                             int64_t limit_us)
{
    const struct material *material = &suite->problem->material;
    struct retiming retiming = {suite, solutions, BOUND_UPPER, material->timing.upper_margin,
                                .limit_us = limit_us};
    const struct solution_time *times = time_solutions(arena, retiming);
    struct solution_time fastest = {.cpu_us = INT64_MAX};
    for (size_t i = 0; i < material->solutions.count; i++) {
        struct solution_time time = times[i];
        if (!time.solution && solutions[i].run.verdict == VERDICT_AC)
            time = time_of_pass(&material->solutions.items[i], &solutions[i].run);
        if (time.solution && time.cpu_us < fastest.cpu_us) fastest = time;
    }
    return fastest;
}

static void add_too_slow(struct text *text, const struct suite *suite,
                         const struct judged_solution *solutions, int64_t suggested_us)
{
    struct solution_time fastest = fastest_too_slow(text->arena, suite, solutions, 0);
    if (!fastest.solution) return;
    text_printf(text, ", fastest too slow %s%s (%s)", fastest.is_cut_short ? "over " : "",
                show_duration(fastest.cpu_us).text, path_name(fastest.solution));
    int64_t needed_us =
        bounds_scale(suggested_us, fmax(1, suite->problem->material.timing.upper_margin));
    if (!fastest.is_cut_short && fastest.cpu_us < needed_us)
        text_printf(text, "; the gap is too narrow, as the latter should need %s",
                    show_duration(needed_us).text);

    /* To be over the present limit says nothing of a higher one. */
    if (fastest.is_cut_short && fastest.cpu_us < suggested_us)
        fastest = fastest_too_slow(text->arena, suite, solutions, suggested_us);
    if (fastest.solution && !fastest.is_cut_short && fastest.cpu_us <= suggested_us)
        text_printf(text, "; warning: %s needs %s, so it would pass at that limit",
                    path_name(fastest.solution), show_duration(fastest.cpu_us).text);
}

const char *time_limit_advise(struct arena *arena, const struct suite *suite,
                              const struct judged_solution *solutions)
{
    const struct problem *problem = suite->problem;
    const struct timing *timing = &problem->material.timing;
    struct solution_time slowest = slowest_in_time(arena, suite, solutions);
    if (!slowest.solution) return NULL;
    if (slowest.is_cut_short)
        return str_format(arena,
                          "no time limit can be suggested: %s must be in time, and needs over %s",
                          path_name(slowest.solution), show_duration(slowest.cpu_us).text);

    int64_t suggested_us = bounds_limit_for(timing, slowest.cpu_us);
    struct text text = {.arena = arena};
    text_printf(&text, "%s time limit %s: slowest %s %s (%s)",
                timing->is_derived ? "derived" : "suggested",
                show_duration(timing->is_derived ? problem->limits.cpu_us : suggested_us).text,
                slowest.is_wrong ? "that must be in time" : "accepted",
                show_duration(slowest.cpu_us).text, path_name(slowest.solution));
    add_too_slow(&text, suite, solutions, suggested_us);
    return text_string(&text);
}
