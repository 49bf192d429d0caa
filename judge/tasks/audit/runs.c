/* Makes single trials, with none of the further ones that `engine_judge` makes to be sure. */
#include "tasks/audit/runs.h"

#include "base/file.h"
#include "engine/trial_run.h"
#include "model/points.h"
#include "mutate/combined.h"

#include <math.h>

/* A mutant may take this many times as long as the original, and a little more. */
enum { HURRY_FACTOR = 4, HURRY_EXTRA_US = 30 * MILLISECOND };

/* The combined program is taken to be at most this much slower than the plain one. */
enum { COMBINED_FACTOR = 8 };

static struct result run_once(const struct auditing *auditing, struct worker *worker,
                              struct arena *arena, const struct program *program,
                              const struct test_case *test_case, int64_t cpu_us)
{
    struct test_case limited = *test_case;
    limited.limits.cpu_us = cpu_us;
    struct trial trial = {&auditing->engine, worker, arena, program, .test_case = &limited};
    trial_run(&trial);
    struct result result = {
        .verdict = trial.verdict,
        .outcome = trial.outcome,
        .checker_points = trial.check.points,
        .checker_share = trial.check.share,
    };
    points_judge(arena, &auditing->engine.rules->points, test_case, &result);
    return result;
}

struct baseline runs_watch(const struct auditing *auditing, struct worker *worker,
                           struct arena *arena, const struct test_case *test_case)
{
    LOCAL_ARENA(scratch);
    const struct target *target = &auditing->target;
    int64_t cpu_us = test_case->limits.cpu_us * (target->is_combined ? COMBINED_FACTOR : 1);
    struct result result =
        run_once(auditing, worker, &scratch, &target->watched, test_case, cpu_us);

    /* One stderr is kept, of all passes and processes, and of a long one only its ends. */
    const struct rules *rules = auditing->engine.rules;
    struct bytes errors = result.outcome.errors;
    bool is_lone_run = rules->max_passes <= 1 && !rules->interactor.path;
    bool is_whole = is_lone_run && result.outcome.error_bytes == (int64_t)errors.length;
    bool *is_reached = NEW_ARRAY(arena, bool, target->mutants.count);
    bool is_known = is_whole && combined_read_marks(errors, is_reached, target->mutants.count);
    result.outcome.errors = bytes_of("");
    result.explanation = (struct explanation){0};
    return (struct baseline){test_case, result, is_known ? is_reached : NULL};
}

bool runs_reach(const struct baseline *baseline, const struct tried_mutant *tried)
{
    return tried->is_alone || !baseline->is_reached || baseline->is_reached[tried->index];
}

struct result runs_hurried(const struct auditing *auditing, struct worker *worker,
                           struct arena *arena, const struct baseline *baseline,
                           const struct tried_mutant *tried)
{
    int64_t original_us = baseline->result.outcome.cpu_us;
    int64_t most_us = baseline->test_case->limits.cpu_us;
    if (!tried->is_alone) most_us = larger(most_us, 2 * original_us);
    int64_t cpu_us = smaller(HURRY_FACTOR * original_us + HURRY_EXTRA_US, most_us);
    return run_once(auditing, worker, arena, &tried->program, baseline->test_case, cpu_us);
}

struct result runs_patient(const struct auditing *auditing, struct worker *worker,
                           struct arena *arena, const struct baseline *baseline,
                           const struct tried_mutant *tried)
{
    int64_t cpu_us = baseline->test_case->limits.cpu_us * 3 / 2;
    if (!tried->is_alone) cpu_us = larger(cpu_us, HURRY_FACTOR * baseline->result.outcome.cpu_us);
    return run_once(auditing, worker, arena, &tried->program, baseline->test_case, cpu_us);
}

static bool differ(struct score a, struct score b)
{
    return a.is_known != b.is_known || fabs(a.value - b.value) > SCORE_TOLERANCE;
}

/* A case with points tells a mutant apart by those too. */
static enum fate fate_after(const struct result *result, const struct result *original)
{
    if (result->verdict == VERDICT_TLE) return FATE_STOPPED;
    if (verdict_is_failure(result->verdict)) return FATE_CAUGHT;
    bool scores_alike = !differ(result->checker_points, original->checker_points) &&
                        !differ(result->checker_share, original->checker_share);
    return scores_alike ? FATE_ALIVE : FATE_CAUGHT;
}

static void try_case(const struct auditing *auditing, struct worker *worker,
                     struct tried_mutant *tried, const struct baseline *baseline)
{
    LOCAL_ARENA(arena);
    tried->is_reached = true;
    struct result result = runs_hurried(auditing, worker, &arena, baseline, tried);
    tried->fate = fate_after(&result, &baseline->result);
}

bool runs_try_cases(const struct auditing *auditing, struct worker *worker,
                    struct tried_mutant *tried, int64_t deadline_us)
{
    for (; tried->fate == FATE_ALIVE; tried->cases_passed++) {
        if (tried->cases_passed == auditing->baselines.count) return true;
        const struct baseline *baseline = &auditing->baselines.items[tried->cases_passed];
        if (!runs_reach(baseline, tried)) continue;
        if (clock_now_us() >= deadline_us) break;
        try_case(auditing, worker, tried, baseline);
    }
    return false;
}
