/* Looks for an input that a solution fails on, seed by seed, on every worker. */
#pragma once

#include "tasks/stress/slot.h"

enum { SEARCH_SLOWEST = 3 };

struct search_findings {
    int64_t passed;
    bool inputs_vary;
    bool has_failure;
    struct found_case failure; /* that of the lowest seed, for any number of workers */
    int64_t reference_us;      /* on the failing input */
    struct found_case slowest[SEARCH_SLOWEST]; /* slowest first */
    struct outcome worst;                      /* of the runs that passed */
};

/* Fails if the generator, a validator, the reference or the checker does. */
bool search_seeds(struct arena *arena, const struct input_slot *slots, struct search_bounds bounds,
                  struct search_findings *findings, struct error *error);
