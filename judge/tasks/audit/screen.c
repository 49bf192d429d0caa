/* Times the original on each case, and then gives the mutants their turns on every worker. */
#include "tasks/audit/screen.h"

#include "process/pool.h"
#include "tasks/audit/builds.h"
#include "tasks/audit/runs.h"

enum { WATCH_PERCENT = 70, FIRST_TURN_US = 20 * MILLISECOND, TURN_GROWTH = 3 };

static bool watch_case(struct worker *worker, size_t index, void *context)
{
    struct auditing *auditing = context;
    struct baseline *baseline = &auditing->baselines.items[index];
    if (!audit_has_time(auditing, WATCH_PERCENT)) return false;
    audit_show_progress(auditing, "the original on case %zu of %zu", index + 1,
                        auditing->baselines.count);
    *baseline = runs_watch(auditing, worker, auditing->arena, baseline->test_case);
    return !verdict_is_failure(baseline->result.verdict);
}

/* The first case that the original failed or was not run on, or NULL. */
static const struct baseline *watch_all(struct auditing *auditing)
{
    auditing->baselines.count = 0;
    for (size_t i = 0; i < auditing->problem->cases.count; i++) {
        const struct test_case *test_case = &auditing->problem->cases.items[i];
        if (test_case->same_as && test_case->same_as != i + 1) continue;
        LIST_PUSH(auditing->arena, &auditing->baselines, (struct baseline){.test_case = test_case});
    }
    pool_run(auditing->baselines.count, watch_case, auditing);
    LIST_EACH (baseline, auditing->baselines)
        if (verdict_is_failure(baseline->result.verdict)) return baseline;
    LIST_EACH (baseline, auditing->baselines)
        if (baseline->result.verdict == VERDICT_SKIP) return baseline;
    return NULL;
}

static bool is_accepted(const struct auditing *auditing, const struct test_case *test_case,
                        struct error *error)
{
    LOCAL_ARENA(arena);
    struct result result = engine_judge(&auditing->engine, pool_main_worker(), &arena,
                                        &auditing->target.program, test_case, NULL);
    if (!verdict_is_failure(result.verdict)) return true;
    return FAIL(error,
                "%s: gets %s on %s: %s\nAn audit needs a solution that passes every case; "
                "--solution FILE names another",
                auditing->audit.solution, verdict_name(result.verdict), test_case->name,
                result.explanation.headline);
}

static int by_time(const void *a, const void *b)
{
    int64_t x = ((const struct baseline *)a)->result.outcome.cpu_us;
    int64_t y = ((const struct baseline *)b)->result.outcome.cpu_us;
    return (x > y) - (x < y);
}

static int64_t measure_slowness(const struct auditing *auditing)
{
    int64_t wall_us = 0, cpu_us = 1;
    LIST_EACH (baseline, auditing->baselines) {
        wall_us += baseline->result.outcome.wall_us;
        cpu_us += baseline->result.outcome.cpu_us;
    }
    return larger(wall_us / cpu_us, 1);
}

/* A trap that a case is known to reach needs no run. */
static void spring_traps(struct auditing *auditing)
{
    LIST_EACH (baseline, auditing->baselines)
        LIST_EACH (tried, auditing->mutants)
            if (mutant_is_trap(tried) && baseline->is_reached && baseline->is_reached[tried->index])
                tried->fate = FATE_CAUGHT;
}

bool screen_watch_cases(struct auditing *auditing, struct error *error)
{
    const struct baseline *stop = watch_all(auditing);
    while (stop && stop->result.verdict != VERDICT_SKIP) {
        if (!is_accepted(auditing, stop->test_case, error)) return false;
        if (!auditing->target.is_combined)
            return FAIL(error,
                        "%s: an unchanged copy of it fails %s, so its mutants would prove nothing; "
                        "--solution FILE names another",
                        auditing->audit.solution, stop->test_case->name);
        builds_separate(auditing, "fails a case");
        stop = watch_all(auditing);
    }
    if (stop) {
        diagnostics_warn(&auditing->warnings, auditing->problem->name, 0,
                         "no mutant was tried, as the time ran out before the original had run on "
                         "every case; raise --duration");
        LIST_EACH (tried, auditing->mutants)
            if (tried->fate == FATE_ALIVE) tried->fate = FATE_WAITING;
        auditing->baselines.count = 0;
    }
    LIST_SORT(&auditing->baselines, by_time);
    auditing->slowness = measure_slowness(auditing);
    spring_traps(auditing);
    return true;
}

struct round {
    struct auditing *auditing;
    LIST(struct tried_mutant *) mutants;
    int64_t turn_us, deadline_us;
};

static bool take_turn(struct worker *worker, size_t index, void *context)
{
    const struct round *round = context;
    struct tried_mutant *tried = round->mutants.items[index];
    bool is_waiting = tried->fate == FATE_WAITING;
    if (is_waiting && clock_now_us() >= round->deadline_us) return false;
    audit_show_progress(round->auditing, "%s mutant %zu of %zu", is_waiting ? "building" : "trying",
                        index + 1, round->mutants.count);
    if (is_waiting) builds_make_alone(round->auditing, worker, tried);
    int64_t end_us = smaller(clock_now_us() + round->turn_us, round->deadline_us);
    runs_try_cases(round->auditing, worker, tried, end_us);
    return true;
}

/* Returns whether any mutant of that fate had cases left. */
static bool run_round(struct auditing *auditing, enum fate fate, int64_t turn_us,
                      int64_t deadline_us)
{
    LOCAL_ARENA(arena);
    struct round round = {auditing, .turn_us = turn_us, .deadline_us = deadline_us};
    LIST_EACH (tried, auditing->mutants)
        if (tried->fate == fate && tried->cases_passed < auditing->baselines.count)
            LIST_PUSH(&arena, &round.mutants, tried);
    pool_run(round.mutants.count, take_turn, &round);
    return round.mutants.count > 0;
}

void screen_living(struct auditing *auditing, int64_t deadline_us)
{
    int64_t turn_us = FIRST_TURN_US;
    while (run_round(auditing, FATE_ALIVE, turn_us, deadline_us) && clock_now_us() < deadline_us)
        turn_us = smaller(turn_us * TURN_GROWTH, MAX_DURATION_US);
}

void screen_waiting(struct auditing *auditing, int64_t deadline_us)
{
    run_round(auditing, FATE_WAITING, auditing->build_us, deadline_us);
}
