/* Gives the shrinker examples, and tells it which of its inputs still fail. */
#include "tasks/stress/reduce.h"

#include "base/file.h"
#include "base/terminal.h"
#include "input/shrink.h"
#include "process/pool.h"
#include "tasks/stress/sanitized.h"

#include <string.h>

enum { EXAMPLES = 64, EXAMPLES_WITH_VALIDATOR = 16, MAX_EXAMPLE_BYTES = 512 * KIB };

struct reduction {
    struct input_slot *slot;
    const struct search_findings *findings;
    struct worker *worker;
    struct arena *arena;
    struct strings overruns; /* after a TLE, every input that was accepted */
    size_t tries;
};

const char *reduce_obstacle(struct arena *arena, struct bytes input)
{
    if ((int64_t)input.length > SHRINK_MAX_BYTES)
        return str_format(arena, "it is larger than %s", show_size(SHRINK_MAX_BYTES).text);
    return strlen(input.data) < input.length ? "it is not text" : NULL;
}

static bool fails_alike(const struct result *a, const struct result *b)
{
    if (a->verdict != b->verdict) return false;
    if (a->verdict != VERDICT_RE) return true;
    return a->outcome.signal == b->outcome.signal && a->outcome.exit_code == b->outcome.exit_code;
}

static bool fails_again(const struct reduction *reduction, struct arena *arena, const char *input,
                        struct result *result)
{
    const struct input_slot *slot = reduction->slot;
    /* A smaller input that keeps the reference much longer is probably not valid. */
    int64_t reference_us = 2 * reduction->findings->reference_us + 250 * MILLISECOND;
    struct error ignored;
    const struct spec *spec = slot->programs->spec;
    if (spec && !spec_check(spec, bytes_of(input), &ignored)) return false;
    if (!slot_load(slot, bytes_of(input), &ignored)) return false;
    if (!slot_validate(slot, reduction->worker, &ignored)) return false;
    if (!slot_answer(slot, reduction->worker, &reference_us, &ignored)) return false;
    *result = slot_judge(slot, reduction->worker, arena);
    if (reduction->findings->needs_sanitizers) {
        if (verdict_is_failure(result->verdict)) return false;
        sanitized_judge(slot, reduction->worker, arena, result);
    }
    return fails_alike(result, &reduction->findings->failure.result);
}

static bool try_smaller(const char *input, void *context)
{
    LOCAL_ARENA(arena);
    struct reduction *reduction = context;
    struct result result;
    terminal_show_status("shrinking: try %zu, %s", ++reduction->tries,
                         show_size((int64_t)strlen(input)).text);
    if (!fails_again(reduction, &arena, input, &result)) return false;
    if (result.verdict == VERDICT_TLE)
        strings_push(reduction->arena, &reduction->overruns, str_copy(reduction->arena, input));
    return true;
}

static bool has_validator(const struct reduction *reduction)
{
    return reduction->slot->programs->validators.programs.count > 0;
}

/* From the seeds after the failing one, so that it does not matter where the search began. */
static struct strings generate_examples(const struct reduction *reduction, int64_t deadline_us)
{
    const struct input_slot *slot = reduction->slot;
    int64_t seed = reduction->findings->failure.seed, room = MAX_EXAMPLE_BYTES;
    int64_t wanted = has_validator(reduction) ? EXAMPLES_WITH_VALIDATOR : EXAMPLES;
    int64_t end_us = clock_now_us() + (deadline_us - clock_now_us()) / 4;
    wanted = smaller(wanted, INT64_MAX - seed);

    struct strings examples = {0};
    if (slot->programs->spec) return examples;
    for (int64_t i = 1; i <= wanted && room > 0 && clock_now_us() < end_us; i++) {
        struct error ignored;
        if (!slot_generate(slot, reduction->worker, seed + i, &ignored)) break;
        room -= fd_size(slot->input_fd);
        if (room < 0 || !slot_validate(slot, reduction->worker, &ignored)) continue;
        strings_push(reduction->arena, &examples,
                     fd_read_at(reduction->arena, slot->input_fd, 0, SIZE_MAX).data);
    }
    return examples;
}

static const char *last_overrun_that_holds(const struct reduction *reduction)
{
    size_t low = 0, high = reduction->overruns.count;
    for (size_t middle = high; low < high; middle = (low + high + 1) / 2) {
        LOCAL_ARENA(arena);
        struct result result;
        if (fails_again(reduction, &arena, reduction->overruns.items[middle - 1], &result))
            low = middle;
        else
            high = middle - 1;
    }
    return low ? reduction->overruns.items[low - 1] : NULL;
}

/* An endless loop shows under a short limit too, and shrinks much sooner there. A slow method
 * shrinks too far in that way, so this goes back to the last input that is well over the limit. */
static const char *shrink_overrun(struct reduction *reduction, const struct shrink_request *request)
{
    int64_t *limit_us = &reduction->slot->test_case.limits.cpu_us, full_us = *limit_us;
    *limit_us = smaller(full_us, larger(full_us / 10, 100 * MILLISECOND));
    shrink(reduction->arena, request);
    *limit_us = full_us + full_us / 2;
    const char *smallest = last_overrun_that_holds(reduction);
    *limit_us = full_us;
    return smallest;
}

struct found_case reduce_failure(struct arena *arena, struct input_slot *slot,
                                 const struct search_findings *findings, int64_t deadline_us)
{
    LOCAL_ARENA(scratch);
    const struct found_case *original = &findings->failure;
    struct reduction reduction = {slot, findings, pool_main_worker(), .arena = &scratch};
    slot_set_answered(slot, original->contents.answer.data != NULL);
    struct shrink_request request = {
        .input = original->contents.input.data,
        .examples = generate_examples(&reduction, deadline_us),
        .has_validator = has_validator(&reduction) || slot->programs->spec,
        .try = try_smaller,
        .context = &reduction,
        .deadline_us = deadline_us,
    };
    bool is_overrun = original->result.verdict == VERDICT_TLE;
    const char *smallest =
        is_overrun ? shrink_overrun(&reduction, &request) : shrink(&scratch, &request);

    struct result result;
    bool is_smaller = smallest && !str_equal(smallest, request.input);
    bool is_sure = is_smaller && fails_again(&reduction, &scratch, smallest, &result);
    terminal_clear_status();
    return is_sure ? slot_copy(slot, arena, original->seed, &result) : *original;
}
