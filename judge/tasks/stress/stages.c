/* Runs the steps of each stage, and lets what they measured decide which later ones are run. */
#include "tasks/stress/stages.h"

#include "base/terminal.h"
#include "process/pool.h"
#include "tasks/stress/seen.h"

#include <inttypes.h>

/* Later inputs are validated only when something fails on them, until one is dropped. */
enum { ALWAYS_VALIDATED = 20 };

/* After this many steps in a row with nothing new, the description is taken to have no more. */
enum { MAX_IDLE_STEPS = 3000 };

/* However late it is: the random shape, and all values at their bound. */
enum { LEAST_LARGEST_STEPS = 2 };

/* Each is the search's duration divided by this, or its default duration if that is longer. */
enum { REFERENCE_SHARE = 5, SANITIZED_SHARE = 20, GROWING_SHARE = 40, MIXED_SHARE = 200 };

/* A run may take this many times the whole search, if the time limit allows it. */
enum { PATIENCE_FACTOR = 2 };

struct search {
    struct input_slot *slots;
    struct search_bounds bounds;
    struct arena *arena;
    int64_t start_us;
    enum stage stage;
    int64_t cheap_n; /* larger inputs take too long to be tried by the hundred */

    pthread_mutex_t lock; /* for the rest */
    struct search_findings *findings;
    struct coverage *coverage;
    struct seen_inputs seen;
    struct reach reach;
    int64_t idle_steps;
    int64_t spare_us; /* what cheap steps of the mixed stage have taken, less the dear ones */
};

static int64_t share_of_time(const struct search *search, int64_t divisor)
{
    return larger(search->bounds.duration_us, SEARCH_DEFAULT_US) / divisor;
}

static int64_t patience_us(const struct search *search)
{
    return PATIENCE_FACTOR * share_of_time(search, 1);
}

static bool has_time(const struct search *search, enum stage stage)
{
    int64_t duration_us = search->bounds.duration_us;
    if (!duration_us) return true;
    return clock_now_us() - search->start_us < schedule_deadline_us(stage, duration_us);
}

static struct attempt new_attempt(const struct search *search, struct step step)
{
    return (struct attempt){step, .patience_us = patience_us(search),
                            .sanitized_up_to_us = share_of_time(search, SANITIZED_SHARE)};
}

/* False if the input is not worth a run. */
static bool admit(struct search *search, struct attempt *attempt)
{
    const struct coverage *coverage = search->coverage;
    int64_t seed = (int64_t)attempt->step.request.seed;
    bool is_repeat = seen_earlier(search->arena, &search->seen, attempt->hash, seed);
    if (is_repeat && attempt->step.stage != STAGE_LARGEST) return false;
    if (reach_covers(&search->reach, attempt->weight))
        attempt->reference_limit_us = coverage->reference_limit_us;
    bool is_doubtful = coverage->dropped.count && attempt->step.stage <= STAGE_BOUNDS;
    attempt->always_validates = is_doubtful || seed - search->bounds.first_seed < ALWAYS_VALIDATED;
    return true;
}

static void note_failure(struct search *search, const struct input_slot *slot,
                         const struct attempt *attempt)
{
    struct search_findings *findings = search->findings;
    int64_t seed = (int64_t)attempt->step.request.seed;
    if (!findings_want_failure(findings, seed)) return;
    findings->has_failure = true;
    findings->failure = slot_copy(slot, search->arena, seed, &attempt->result);
    findings->reference_us = attempt->reference_us;
    findings->needs_sanitizers = attempt->needs_sanitizers;
    search->coverage->failing_step = attempt->step;
    search->coverage->failing_input = attempt_describe(search->arena, attempt);
    search->coverage->failing_n = attempt->size.n;
}

static void note_end(struct search *search, const struct input_slot *slot,
                     const struct attempt *attempt)
{
    struct search_findings *findings = search->findings;
    search->idle_steps = 0;
    coverage_add(search->arena, search->coverage, attempt);
    if (attempt->is_beyond_reference) reach_exclude(search->arena, &search->reach, attempt->weight);
    if (attempt->end == ATTEMPT_FAILED) note_failure(search, slot, attempt);
    if (attempt->end != ATTEMPT_PASSED) return;
    findings_add_pass(findings, slot, &attempt->result);
    if (search->bounds.keeps_slowest)
        findings_rank_by_time(search->arena, findings, slot, (int64_t)attempt->step.request.seed,
                              &attempt->result);
}

/* False if it was not run. */
static bool try_attempt(struct search *search, struct worker *worker, struct arena *arena,
                        struct attempt *attempt)
{
    struct input_slot *slot = &search->slots[worker_index(worker)];
    bool is_made = attempt_make(attempt, slot, arena);

    pthread_mutex_lock(&search->lock);
    search->idle_steps++;
    if (!is_made) coverage_add_unmade(search->arena, search->coverage, attempt);
    bool is_admitted = is_made && admit(search, attempt);
    int64_t passed = search->findings->passed;
    pthread_mutex_unlock(&search->lock);
    if (!is_admitted) return false;

    terminal_show_status("%" PRId64 " passed in %" PRId64 " s; trying %s", passed,
                         (clock_now_us() - search->start_us) / SECOND,
                         attempt_describe(arena, attempt));
    attempt_run(attempt, slot, worker, arena);

    pthread_mutex_lock(&search->lock);
    note_end(search, slot, attempt);
    pthread_mutex_unlock(&search->lock);
    return true;
}

/* Large inputs get as much of the mixed stage's time as all the others. */
static bool can_afford_dear_step(struct search *search)
{
    pthread_mutex_lock(&search->lock);
    const struct coverage *coverage = search->coverage;
    bool may_not_end = coverage->is_largest_too_slow || coverage->stopped.count;
    bool can_afford = search->spare_us > 0 && !may_not_end;
    pthread_mutex_unlock(&search->lock);
    return can_afford;
}

static bool try_step(struct worker *worker, size_t position, void *context)
{
    LOCAL_ARENA(arena);
    struct search *search = context;
    const struct schedule *schedule = &search->coverage->schedule;
    int64_t index = schedule_start(schedule, search->stage) + (int64_t)position;
    struct attempt attempt = new_attempt(search, schedule_step(schedule, index));
    bool is_dear = search->stage == STAGE_MIXED && attempt.step.request.n > search->cheap_n;
    int64_t start_us = clock_now_us();
    if (!is_dear || can_afford_dear_step(search)) try_attempt(search, worker, &arena, &attempt);
    int64_t taken_us = clock_now_us() - start_us;

    pthread_mutex_lock(&search->lock);
    if (search->stage == STAGE_MIXED) search->spare_us += is_dear ? -taken_us : taken_us;
    search->coverage->is_exhausted = search->idle_steps >= MAX_IDLE_STEPS;
    bool is_over = search->findings->has_failure || search->coverage->is_exhausted;
    pthread_mutex_unlock(&search->lock);
    bool must_go_on = search->stage == STAGE_LARGEST && position + 1 < LEAST_LARGEST_STEPS;
    return !is_over && (must_go_on || has_time(search, search->stage));
}

static size_t count_steps(const struct search *search, enum stage stage)
{
    const struct schedule *schedule = &search->coverage->schedule;
    int64_t end = schedule_start(schedule, stage + 1);
    if (search->bounds.runs) end = smaller(end, search->bounds.runs);
    return (size_t)larger(end - schedule_start(schedule, stage), 0);
}

static void run_stage(struct search *search, enum stage stage)
{
    if (search->findings->has_failure) return;
    search->stage = stage;
    pool_run(count_steps(search, stage), try_step, search);
}

/* The times of the solution and the reference on inputs of one shape that grow. */
struct climb {
    struct timed_sizes solution, reference;
    struct growth growth;
};

static void add_to_climb(const struct search *search, struct climb *climb,
                         const struct attempt *attempt)
{
    int64_t n = attempt->size.n;
    struct timed_sizes *times = &climb->solution;
    if (times->count && n <= times->items[times->count - 1].n) return;
    LIST_PUSH(search->arena, times, (struct timed_size){n, attempt->result.outcome.cpu_us});
    climb->growth = growth_fit(*times, search->coverage->fastest_us);
    if (attempt->reference_us && !attempt->is_beyond_reference)
        LIST_PUSH(search->arena, &climb->reference, (struct timed_size){n, attempt->reference_us});
}

/* Larger runs would cost much and tell little. */
static bool has_climbed_enough(const struct search *search, const struct climb *climb)
{
    if (!climb->growth.is_known) return false;
    return climb->growth.last.cpu_us > share_of_time(search, GROWING_SHARE);
}

/* Spares the wait for a reference that would not end in time. */
static void foresee_reference(struct search *search, const struct climb *climb, int64_t n)
{
    const struct coverage *coverage = search->coverage;
    struct growth growth = growth_fit(climb->reference, coverage->fastest_reference_us);
    if (!growth.is_known || growth_estimate_us(&growth, n) < 2 * coverage->reference_limit_us)
        return;
    reach_exclude(search->arena, &search->reach, (struct input_weight){.n = n});
}

static void note_if_cheap(struct search *search, const struct attempt *attempt)
{
    const struct coverage *coverage = search->coverage;
    int64_t start_us = coverage->fastest_us + coverage->fastest_reference_us;
    int64_t taken_us = attempt->result.outcome.cpu_us + attempt->reference_us;
    bool lacks_answer = search->slots->programs->has_reference && !attempt->reference_us;
    if (lacks_answer || taken_us > 2 * start_us + share_of_time(search, MIXED_SHARE)) return;
    search->cheap_n = larger(search->cheap_n, attempt->step.request.n);
}

static struct step growing_step(const struct search *search, size_t position)
{
    const struct schedule *schedule = &search->coverage->schedule;
    return schedule_step(schedule, schedule_start(schedule, STAGE_GROWING) + (int64_t)position);
}

/* One at a time, so that no run slows another. */
static void run_growing(struct search *search)
{
    struct climb climb = {0};
    for (size_t i = 0; i < count_steps(search, STAGE_GROWING); i++) {
        LOCAL_ARENA(arena);
        if (search->findings->has_failure || has_climbed_enough(search, &climb)) break;
        struct attempt attempt = new_attempt(search, growing_step(search, i));
        if (attempt.step.is_void) continue;
        foresee_reference(search, &climb, attempt.step.request.n);
        if (!try_attempt(search, pool_main_worker(), &arena, &attempt)) continue;
        if (attempt.end == ATTEMPT_PASSED) {
            add_to_climb(search, &climb, &attempt);
            note_if_cheap(search, &attempt);
        }
        if (attempt.end == ATTEMPT_STOPPED || !has_time(search, STAGE_GROWING)) break;
    }
    foresee_reference(search, &climb, search->coverage->schedule.largest_n);
    search->coverage->growth = climb.growth;
}

/* A run ends at the time limit, so only a long limit makes one too long to wait for. */
static void run_largest(struct search *search)
{
    struct coverage *coverage = search->coverage;
    if (coverage->growth.is_known && search->slots->test_case.limits.cpu_us > patience_us(search)) {
        int64_t estimate_us = growth_estimate_us(&coverage->growth, coverage->schedule.largest_n);
        coverage->is_largest_too_slow = estimate_us > patience_us(search);
    }
    if (!coverage->is_largest_too_slow) run_stage(search, STAGE_LARGEST);
}

/* These runs only time the solution: none of them counts as a pass or a failure. */
static void measure_growth(struct search *search, enum input_shape shape, int64_t below_n)
{
    struct worker *worker = pool_main_worker();
    struct input_slot *slot = &search->slots[worker_index(worker)];
    struct climb climb = {0};
    for (size_t i = 0; i < SCHEDULE_GROWING_STEPS && !has_climbed_enough(search, &climb); i++) {
        LOCAL_ARENA(arena);
        struct attempt attempt = new_attempt(search, growing_step(search, i));
        attempt.step.request.shape = shape;
        if (attempt.step.is_void || attempt.step.request.n >= below_n) continue;
        if (!attempt_make(&attempt, slot, &arena)) break;
        terminal_show_status("timing it on %s", attempt_describe(&arena, &attempt));
        attempt_run(&attempt, slot, worker, &arena);
        if (attempt.end != ATTEMPT_PASSED) break;
        add_to_climb(search, &climb, &attempt);
    }
    search->coverage->growth = climb.growth;
    search->coverage->growth_shape = shape;
}

/* The growth that matters is that of the shape on which the solution is slow. */
static void measure_slow_shape(struct search *search)
{
    const struct coverage *coverage = search->coverage;
    const struct search_findings *findings = search->findings;
    if (findings->has_failure) {
        enum input_shape shape = coverage->failing_step.request.shape;
        if (findings->failure.result.verdict == VERDICT_TLE && shape != SHAPE_RANDOM)
            measure_growth(search, shape, coverage->failing_n);
        return;
    }
    int64_t random_us = coverage->fastest_us;
    if (coverage->growth.is_known)
        random_us = growth_estimate_us(&coverage->growth, coverage->schedule.largest_n);
    bool stands_out = coverage->time.value > 3 * random_us + share_of_time(search, MIXED_SHARE);
    if (stands_out && coverage->time.shape != SHAPE_RANDOM && has_time(search, STAGE_LARGEST))
        measure_growth(search, coverage->time.shape, coverage->schedule.largest_n);
}

static void plan(struct search *search, const struct spec *spec)
{
    struct coverage *coverage = search->coverage;
    coverage->schedule =
        schedule_for_spec(search->arena, spec, search->bounds.first_seed, &coverage->largest);
    coverage->reference_limit_us = share_of_time(search, REFERENCE_SHARE);
}

static bool fail_for_want_of_inputs(const struct coverage *coverage, struct error *error)
{
    if (coverage->dropped.count)
        return FAIL(
            error,
            "all %" PRId64
            " inputs were dropped, the first because: %s\nMend that program, or correct the "
            "description, which `judge input` shows, or name a generator with --gen FILE",
            coverage->dropped.count, coverage->dropped.first_reason);
    if (coverage->unmade.count)
        return FAIL(error, "no input could be made: %s", coverage->unmade.first_reason);
    return FAIL(error, "no run ended in the time that the search has; raise --duration");
}

bool stages_search(struct arena *arena, struct input_slot *slots, struct search_bounds bounds,
                   struct search_findings *findings, struct coverage *coverage, struct error *error)
{
    if (!bounds.duration_us && !bounds.runs) bounds.duration_us = SEARCH_DEFAULT_US;
    *findings = (struct search_findings){0};
    *coverage = (struct coverage){0};
    struct search search = {slots,
                            bounds,
                            arena,
                            clock_now_us(),
                            .cheap_n = SCHEDULE_SMALL_N,
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .findings = findings,
                            .coverage = coverage};
    plan(&search, slots->programs->spec);
    run_stage(&search, STAGE_SMALL);
    run_stage(&search, STAGE_BOUNDS);
    run_growing(&search);
    run_largest(&search);
    measure_slow_shape(&search);
    if (has_time(&search, STAGE_MIXED)) run_stage(&search, STAGE_MIXED);
    terminal_clear_status();
    return findings->passed || findings->has_failure || fail_for_want_of_inputs(coverage, error);
}
