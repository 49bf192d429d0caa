/* Asks the reference, the solution, the sanitizers and the validators in turn. */
#include "tasks/stress/attempt.h"

#include "base/hash.h"
#include "report/explanation.h"

bool attempt_make(struct attempt *attempt, const struct input_slot *slot, struct arena *arena)
{
    const struct spec *spec = slot->programs->spec;
    const struct input_request *request = &attempt->step.request;
    struct bytes input;
    if (!input_generate(arena, spec, request, &input, &attempt->error)) return false;
    if (!spec_measure(arena, spec, input, &attempt->size))
        return FAIL(&attempt->error, "the input that was made does not fit its description");
    attempt->weight = (struct input_weight){attempt->size.n, (int64_t)input.length,
                                            .has_wide_values = request->scale > SCALE_SMALL};
    attempt->hash = hash_bytes(attempt->step.is_sanitized, input.data, input.length);
    return slot_load(slot, input, &attempt->error);
}

/* A brute force is often written for small inputs alone, with short arrays or deep recursion. */
static bool may_outgrow_reference(const struct attempt *attempt, const struct spec *spec)
{
    enum stage stage = attempt->step.stage;
    return !spec_is_guess(spec) && (stage == STAGE_GROWING || stage == STAGE_LARGEST);
}

/* False if the way in which the reference failed speaks against the input. */
static bool ask_reference(struct attempt *attempt, struct input_slot *slot, struct worker *worker)
{
    slot_set_answered(slot, attempt->reference_limit_us > 0);
    if (!slot->test_case.answer_path) return true;
    attempt->reference_us = attempt->reference_limit_us;
    if (slot_answer(slot, worker, &attempt->reference_us, &attempt->error)) return true;

    slot_set_answered(slot, false);
    bool is_slow = attempt->reference_us >= attempt->reference_limit_us;
    attempt->is_beyond_reference = is_slow || may_outgrow_reference(attempt, slot->programs->spec);
    return attempt->is_beyond_reference;
}

static enum attempt_end run_solution(struct attempt *attempt, const struct input_slot *slot,
                                     struct worker *worker, struct arena *arena)
{
    struct input_slot hurried = *slot;
    bool is_hurried = attempt->patience_us < slot->test_case.limits.cpu_us;
    if (is_hurried) hurried.test_case.limits.cpu_us = attempt->patience_us;
    attempt->result = slot_judge(&hurried, worker, arena);

    enum verdict verdict = attempt->result.verdict;
    if (verdict == VERDICT_TLE && is_hurried) return ATTEMPT_STOPPED;
    if (verdict != VERDICT_JE) return verdict_is_failure(verdict) ? ATTEMPT_FAILED : ATTEMPT_PASSED;
    error_set(&attempt->error, "%s", explanation_text(arena, &attempt->result.explanation));
    return ATTEMPT_DROPPED;
}

static bool wants_sanitizers(const struct attempt *attempt, const struct stress_programs *programs)
{
    if (!programs->has_sanitized || !attempt->step.is_sanitized) return false;
    return attempt->result.outcome.cpu_us <= attempt->sanitized_up_to_us;
}

void attempt_run(struct attempt *attempt, struct input_slot *slot, struct worker *worker,
                 struct arena *arena)
{
    attempt->end = ATTEMPT_DROPPED;
    if (attempt->always_validates && !slot_validate(slot, worker, &attempt->error)) return;
    if (!ask_reference(attempt, slot, worker)) return;

    attempt->end = run_solution(attempt, slot, worker, arena);
    if (attempt->end == ATTEMPT_PASSED && wants_sanitizers(attempt, slot->programs)) {
        attempt->sanitized = sanitized_judge(slot, worker, arena, &attempt->result);
        attempt->needs_sanitizers = verdict_is_failure(attempt->result.verdict);
        if (attempt->needs_sanitizers) attempt->end = ATTEMPT_FAILED;
    }
    if (attempt->end != ATTEMPT_FAILED || attempt->always_validates) return;
    if (!slot_validate(slot, worker, &attempt->error)) attempt->end = ATTEMPT_DROPPED;
}

const char *attempt_describe(struct arena *arena, const struct attempt *attempt)
{
    return str_format(arena, "%s, %s", attempt->size.text,
                      input_shape_name(attempt->step.request.shape));
}
