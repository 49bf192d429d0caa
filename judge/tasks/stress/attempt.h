/* One input made from a description, on its way through the programs. No input is sure to be one
 * that the statement allows, so one that a trusted program objects to is dropped. */
#pragma once

#include "tasks/stress/reach.h"
#include "tasks/stress/sanitized.h"
#include "tasks/stress/schedule.h"

enum attempt_end { ATTEMPT_DROPPED, ATTEMPT_PASSED, ATTEMPT_FAILED, ATTEMPT_STOPPED };

struct attempt {
    struct step step;

    /* From attempt_make. */
    struct spec_size size;
    struct input_weight weight;
    uint64_t hash;

    /* For attempt_run. */
    int64_t reference_limit_us; /* 0 to go without the reference */
    int64_t patience_us;        /* a solution is stopped then, though its limit be longer */
    int64_t sanitized_up_to_us; /* a slower solution is not run again with sanitizers */
    bool always_validates;      /* else only a failing input is */

    /* From attempt_run. */
    enum attempt_end end;
    struct result result;
    struct sanitized_run sanitized;
    bool needs_sanitizers; /* to fail */
    int64_t reference_us;
    bool is_beyond_reference;
    struct error error; /* why it was dropped, or not made */
};

/* Puts the step's input into the slot. */
bool attempt_make(struct attempt *attempt, const struct input_slot *slot, struct arena *arena);

void attempt_run(struct attempt *attempt, struct input_slot *slot, struct worker *worker,
                 struct arena *arena);

/* "n = 200000, all values equal". */
const char *attempt_describe(struct arena *arena, const struct attempt *attempt);
