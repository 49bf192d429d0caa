/* Times the solutions that must be in time, and keeps the limit in the store. */
#include "tasks/time_limit/derive.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/store.h"
#include "engine/fingerprint.h"
#include "model/expectation.h"
#include "tasks/announce.h"
#include "tasks/time_limit/bounds.h"

/* What a solution may take on a case while there is no limit yet. */
#define MEASURING_LIMIT_US (60 * SECOND)

struct measurement {
    struct arena *arena;
    const struct suite *suite;
    LIST(struct judged_solution) solutions; /* those that bound the limit from below */
    LIST(size_t) indexes;                   /* of each, among the problem's */
    const char *stored_path;                /* or NULL */
};

/* With 0, there was nothing to derive it from. */
static void set_limit(struct problem *problem, int64_t cpu_us)
{
    problem->has_default_time = !cpu_us;
    if (!cpu_us) return;
    problem->limits.cpu_us = cpu_us;
    LIST_EACH (test_case, problem->cases) test_case->limits.cpu_us = cpu_us;
}

/* It runs on only those of its cases that count, since it may be meant to time out on others. */
static void add_solution(struct measurement *measurement, size_t index,
                         struct judged_solution timed)
{
    const struct problem *problem = measurement->suite->problem;
    const struct solution *solution = &problem->material.solutions.items[index];
    bool *counts = NEW_ARRAY(measurement->arena, bool, problem->cases.count);
    size_t count = 0;
    for (size_t i = 0; i < problem->cases.count; i++) {
        counts[i] = expectation_bounds(solution, BOUND_LOWER, problem->cases.items[i].name);
        count += counts[i];
    }
    if (!count) return;
    if (count < problem->cases.count) {
        timed.wanted_cases = counts;
        timed.skip = SKIP_NOTHING;
    } else if (expectation_forbids_failure(problem, solution)) {
        timed.skip = SKIP_REST; /* one that hangs must not cost the whole limit on every case */
    }
    LIST_PUSH(measurement->arena, &measurement->solutions, timed);
    LIST_PUSH(measurement->arena, &measurement->indexes, index);
}

/* Of all that the limit depends on. The rules count, as they may fail a solution early. */
static bool find_key(const struct measurement *measurement, uint64_t *key, struct error *error)
{
    const struct problem *problem = measurement->suite->problem;
    const struct timing *timing = &problem->material.timing;
    *key = hash_bytes(0, &timing->lower_margin, sizeof timing->lower_margin);
    *key = hash_bytes(*key, &timing->resolution_us, sizeof timing->resolution_us);
    if (!fingerprint_rules(key, measurement->suite->engine, error)) return false;
    LIST_EACH (test_case, problem->cases)
        if (!fingerprint_case(key, test_case, error)) return false;
    LIST_EACH (timed, measurement->solutions) {
        if (timed->build.status != BUILD_DONE) continue;
        if (!fingerprint_program(key, &timed->build.program, error)) return false;
        if (timed->wanted_cases) *key = hash_bytes(*key, timed->wanted_cases, problem->cases.count);
    }
    return true;
}

static struct measurement prepare(struct arena *arena, const struct suite *suite,
                                  const struct judged_solution *solutions)
{
    struct measurement measurement = {.arena = arena, .suite = suite};
    for (size_t i = 0; i < suite->problem->material.solutions.count; i++)
        add_solution(&measurement, i, solutions[i]);
    suite_build(suite, arena, measurement.solutions.items, measurement.solutions.count);

    struct store store;
    struct error ignored;
    uint64_t key;
    if (find_key(&measurement, &key, &ignored) &&
        store_open(arena, "time-limits", &store, &ignored))
        measurement.stored_path = store_path(&store, key);
    return measurement;
}

/* 0 if there is none. */
static int64_t stored_limit(const struct measurement *measurement)
{
    if (!measurement->stored_path) return 0;
    struct bytes text =
        file_read_head(measurement->arena, measurement->stored_path, sizeof(struct figure));
    int64_t cpu_us;
    if (!parse_integer(text.data, &cpu_us)) return 0;
    return cpu_us > 0 && cpu_us <= MAX_DURATION_US ? cpu_us : 0;
}

static void store_limit(const struct measurement *measurement, int64_t cpu_us)
{
    struct error ignored;
    const char *text = str_format(measurement->arena, "%lld", (long long)cpu_us);
    if (measurement->stored_path)
        file_write(measurement->stored_path, bytes_of(text), WRITE_REPLACE, &ignored);
}

static void warn_if_cut_short(const struct problem *problem, const struct solution *solution,
                              const struct run *run, struct diagnostics *warnings)
{
    const struct result *failure = run_first_failure(run);
    if (failure && expectation_forbids_failure(problem, solution))
        diagnostics_warn(warnings, run->solution, 0,
                         "must pass and gets %s on %s, so the derived time limit may be too low; "
                         "-t sets one",
                         verdict_name(failure->verdict), failure->name);
}

static int64_t measure(struct measurement *measurement, struct diagnostics *warnings)
{
    const struct problem *problem = measurement->suite->problem;
    struct suite measuring = *measurement->suite;
    measuring.time_limit_us = MEASURING_LIMIT_US;
    suite_judge(&measuring, measurement->arena, measurement->solutions.items,
                measurement->solutions.count);

    struct solution_time slowest = {0};
    for (size_t i = 0; i < measurement->solutions.count; i++) {
        const struct solution *solution =
            &problem->material.solutions.items[measurement->indexes.items[i]];
        const struct run *run = &measurement->solutions.items[i].run;
        bounds_note_slowest(solution, run, &slowest);
        warn_if_cut_short(problem, solution, run, warnings);
    }
    if (!slowest.solution) {
        diagnostics_warn(warnings, problem->folder, 0,
                         "states no time limit, and has no accepted solution that runs here to "
                         "derive one from; using %s, unless you give -t",
                         show_duration(problem->limits.cpu_us).text);
        return 0;
    }
    int64_t limit_us = bounds_limit_for(&problem->material.timing, slowest.cpu_us);
    store_limit(measurement, limit_us);
    return limit_us;
}

/* A run stands if every case of it would have gone the same way under the limit. */
static bool run_stands(const struct judged_solution *timed, enum skip_policy skip,
                       const struct limits *limits)
{
    struct outcome worst = run_worst(&timed->run);
    if (timed->wanted_cases) return false;
    if (worst.cpu_us > limits->cpu_us || worst.wall_us > limits_wall_us(limits)) return false;
    return timed->skip == skip || !run_first_failure(&timed->run);
}

static void reuse_measured(const struct judged_solution *timed, const struct limits *limits,
                           struct judged_solution *solution)
{
    solution->source = timed->source;
    solution->build = timed->build;
    solution->was_built = true;
    if (!run_stands(timed, solution->skip, limits)) return;
    solution->was_judged = true;
    solution->run = timed->run;
    solution->run.limits.cpu_us = limits->cpu_us;
    LIST_EACH (result, solution->run.results) result->limits.cpu_us = limits->cpu_us;
}

void time_limit_measure(struct arena *arena, struct problem *problem, const struct suite *suite,
                        struct judged_solution *solutions, struct report *report)
{
    struct diagnostics warnings = {.arena = arena};
    struct measurement measurement = prepare(arena, suite, solutions);
    set_limit(problem, measure(&measurement, &warnings));
    announce(arena, report, problem->name, &warnings);
    for (size_t i = 0; i < measurement.solutions.count; i++)
        reuse_measured(&measurement.solutions.items[i], &problem->limits,
                       &solutions[measurement.indexes.items[i]]);
}

bool time_limit_derive(struct arena *arena, struct problem *problem, struct report *report,
                       struct error *error)
{
    LOCAL_ARENA(local);
    struct engine engine;
    if (!engine_open(&local, problem->name, &problem->rules, &(struct engine_options){0}, &engine,
                     error))
        return false;
    size_t count = problem->material.solutions.count;
    struct judged_solution *solutions = NEW_ARRAY(&local, struct judged_solution, count);
    for (size_t i = 0; i < count; i++)
        solutions[i].source = problem->material.solutions.items[i].source;

    struct suite suite = {.problem = problem, .engine = &engine};
    struct measurement measurement = prepare(&local, &suite, solutions);
    struct diagnostics warnings = {.arena = arena};
    int64_t limit_us = stored_limit(&measurement);
    if (!limit_us && count)
        notice("%s states no time limit: timing its accepted solutions, once; -t saves that",
               problem->name);
    if (!limit_us) limit_us = measure(&measurement, &warnings);
    set_limit(problem, limit_us);
    announce(arena, report, problem->name, &warnings);
    return true;
}
