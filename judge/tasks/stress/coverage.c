/* Tallies attempts. */
#include "tasks/stress/coverage.h"

#include <string.h>

static void raise_peak(struct arena *arena, struct peak *peak, int64_t value,
                       const struct attempt *attempt)
{
    if (peak->input && value <= peak->value) return;
    *peak = (struct peak){value, attempt_describe(arena, attempt), attempt->step.request.shape};
}

/* 0 stands for none yet. */
static void lower(int64_t *least, int64_t value)
{
    if (value && (!*least || value < *least)) *least = value;
}

static void add_loss(struct arena *arena, struct losses *losses, const struct attempt *attempt,
                     const char *reason)
{
    int64_t seed = (int64_t)attempt->step.request.seed;
    losses->count++;
    if (losses->first_reason && losses->first_seed < seed) return;
    losses->first_seed = seed;
    losses->first_reason = str_copy_bytes(arena, reason, strcspn(reason, "\n"));
}

static void add_sanitized(struct arena *arena, struct coverage *coverage,
                          const struct attempt *attempt)
{
    coverage->sanitized++;
    raise_peak(arena, &coverage->sanitized_size, attempt->size.n, attempt);
    if (coverage->harmless_causes.count || !attempt->sanitized.causes.count) return;
    struct explanation found = {.notes = attempt->sanitized.causes};
    coverage->harmless_causes = explanation_copy(arena, &found).notes;
}

static void add_pass(struct arena *arena, struct coverage *coverage, const struct attempt *attempt)
{
    const struct step *step = &attempt->step;
    const struct outcome *outcome = &attempt->result.outcome;
    coverage->passed[step->stage]++;
    if (step->stage == STAGE_LARGEST) coverage->passed_at_largest[step->request.shape] = true;
    raise_peak(arena, &coverage->time, outcome->cpu_us, attempt);
    raise_peak(arena, &coverage->memory, outcome->peak_bytes, attempt);
    raise_peak(arena, &coverage->size, attempt->size.n, attempt);
    if (attempt->result.verdict == VERDICT_AC)
        raise_peak(arena, &coverage->checked_size, attempt->size.n, attempt);
    lower(&coverage->fastest_us, outcome->cpu_us);
    lower(&coverage->fastest_reference_us, attempt->reference_us);
    if (attempt->sanitized.has_ended) add_sanitized(arena, coverage, attempt);
}

void coverage_add(struct arena *arena, struct coverage *coverage, const struct attempt *attempt)
{
    if (attempt->end == ATTEMPT_PASSED) add_pass(arena, coverage, attempt);
    if (attempt->end == ATTEMPT_DROPPED)
        add_loss(arena, &coverage->dropped, attempt, attempt->error.message);
    if (attempt->end == ATTEMPT_STOPPED)
        add_loss(arena, &coverage->stopped, attempt, attempt_describe(arena, attempt));
}

void coverage_add_unmade(struct arena *arena, struct coverage *coverage,
                         const struct attempt *attempt)
{
    add_loss(arena, &coverage->unmade, attempt, attempt->error.message);
}
