/* What a search from a description tried, and what it left. Its workers take turns to add to it. */
#pragma once

#include "tasks/stress/attempt.h"
#include "tasks/stress/growth.h"

/* The greatest of some measure, and the input that gave it. */
struct peak {
    int64_t value;
    const char *input; /* as from attempt_describe, or NULL if there was none */
    enum input_shape shape;
};

/* Inputs that came to nothing in one way. */
struct losses {
    int64_t count;
    int64_t first_seed;
    const char *first_reason;
};

struct coverage {
    struct schedule schedule;
    struct spec_size largest; /* its text is NULL if that input cannot be made */
    int64_t reference_limit_us;

    int64_t passed[STAGE_COUNT];
    bool passed_at_largest[SHAPE_COUNT];
    struct peak time, memory, size, checked_size, sanitized_size;
    int64_t fastest_us, fastest_reference_us;
    int64_t sanitized;
    struct notes harmless_causes; /* of the first hazard that was no failure */
    struct losses dropped, unmade, stopped;
    bool is_exhausted; /* the description gave no more new inputs */

    struct growth growth;
    enum input_shape growth_shape;
    bool is_largest_too_slow; /* by that estimate, so that it was not run */

    struct step failing_step;
    const char *failing_input; /* as from attempt_describe */
    int64_t failing_n;
};

/* For one that was run, whatever its end. */
void coverage_add(struct arena *arena, struct coverage *coverage, const struct attempt *attempt);
void coverage_add_unmade(struct arena *arena, struct coverage *coverage,
                         const struct attempt *attempt);
