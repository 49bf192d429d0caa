/* Tries seeds until one fails or a bound is reached, and keeps the slowest that passed. */
#include "tasks/stress/search.h"

#include "base/hash.h"
#include "base/terminal.h"
#include "process/pool.h"
#include "report/explanation.h"
#include "tasks/stress/seen.h"

#include <inttypes.h>

/* Later inputs are validated only when something fails on them. */
enum { ALWAYS_VALIDATED = 100 };

struct search {
    const struct input_slot *slots;
    struct search_bounds bounds;
    struct arena *arena;
    int64_t start_us;

    pthread_mutex_t lock; /* for the rest */
    struct search_findings *findings;
    struct seen_inputs seen;
    bool is_fault; /* the failure is not the solution's, and `error` says whose */
    struct error error;
};

/* One seed's way through the programs. */
struct seed_attempt {
    int64_t seed, reference_us;
    bool has_input, has_run;
    struct result result;
    struct error error;
};

static void note_pass(struct search *search, const struct input_slot *slot,
                      const struct seed_attempt *attempt)
{
    struct search_findings *findings = search->findings;
    uint64_t hash = 0;
    if (hash_fd(&hash, slot->input_fd))
        seen_earlier(search->arena, &search->seen, hash, attempt->seed);
    findings_add_pass(findings, slot, &attempt->result);
    if (search->bounds.keeps_slowest)
        findings_rank_by_time(search->arena, findings, slot, attempt->seed, &attempt->result);
    terminal_show_status("%" PRId64 " passed in %" PRId64 " s, the slowest in %s", findings->passed,
                         (clock_now_us() - search->start_us) / SECOND,
                         show_duration(findings->worst.cpu_us).text);
}

static void note_failure(struct search *search, const struct input_slot *slot,
                         const struct seed_attempt *attempt)
{
    struct search_findings *findings = search->findings;
    if (!findings_want_failure(findings, attempt->seed)) return;
    findings->has_failure = true;
    findings->failure = (struct found_case){.seed = attempt->seed};
    if (attempt->has_input)
        findings->failure = slot_copy(slot, search->arena, attempt->seed, &attempt->result);
    findings->reference_us = attempt->reference_us;
    search->is_fault = !attempt->has_run;
    if (search->is_fault) search->error = attempt->error;
}

/* An invalid input is the generator's fault, whoever fails on it. */
static bool run_input(const struct input_slot *slot, struct worker *worker, struct arena *arena,
                      bool always_validates, struct seed_attempt *attempt)
{
    struct error *error = &attempt->error;
    bool is_answered = slot_answer(slot, worker, &attempt->reference_us, error);
    if (is_answered) attempt->result = slot_judge(slot, worker, arena);
    bool has_failed = !is_answered || verdict_is_failure(attempt->result.verdict);
    if ((always_validates || has_failed) && !slot_validate(slot, worker, error)) return false;
    if (attempt->result.verdict != VERDICT_JE) return is_answered;
    return FAIL(error, "%s", explanation_text(arena, &attempt->result.explanation));
}

static bool try_seed(struct worker *worker, size_t index, void *context)
{
    LOCAL_ARENA(arena);
    struct search *search = context;
    const struct input_slot *slot = &search->slots[worker_index(worker)];
    struct seed_attempt attempt = {.seed = search->bounds.first_seed + (int64_t)index,
                                   .reference_us = TOOL_LIMITS.cpu_us};
    attempt.has_input = slot_generate(slot, worker, attempt.seed, &attempt.error);
    if (attempt.has_input)
        attempt.has_run = run_input(slot, worker, &arena, index < ALWAYS_VALIDATED, &attempt);
    bool has_passed = attempt.has_run && !verdict_is_failure(attempt.result.verdict);

    pthread_mutex_lock(&search->lock);
    if (has_passed)
        note_pass(search, slot, &attempt);
    else
        note_failure(search, slot, &attempt);
    pthread_mutex_unlock(&search->lock);
    return has_passed && clock_now_us() - search->start_us < search->bounds.duration_us;
}

bool search_seeds(struct arena *arena, const struct input_slot *slots, struct search_bounds bounds,
                  struct search_findings *findings, struct error *error)
{
    if (!bounds.duration_us) bounds.duration_us = bounds.runs ? INT64_MAX : SEARCH_DEFAULT_US;
    if (!bounds.runs) bounds.runs = INT64_MAX;
    *findings = (struct search_findings){0};
    struct search search = {
        slots, bounds, arena, clock_now_us(), PTHREAD_MUTEX_INITIALIZER, .findings = findings};
    pool_run((size_t)smaller(bounds.runs, INT64_MAX - bounds.first_seed), try_seed, &search);
    terminal_clear_status();
    if (search.seen.count < SEEN_MAX_INPUTS) findings->distinct_inputs = search.seen.count;

    /* Other workers may have gone past the failure. */
    const struct found_case *failure = &findings->failure;
    if (findings->has_failure) findings->passed = failure->seed - bounds.first_seed;
    if (!search.is_fault) return true;
    bool is_empty = failure->contents.input.data && !failure->contents.input.length;
    return FAIL(error, "at seed %" PRId64 "%s: %s", failure->seed,
                is_empty ? ", for which the generator printed nothing" : "", search.error.message);
}
