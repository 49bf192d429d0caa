/* The hashes of the inputs that a search has made, each with the lowest seed that gave it. */
#pragma once

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>

enum { SEEN_MAX_INPUTS = 1 << 16 };

/* Zeroed, it is empty. */
struct seen_inputs {
    struct seen_input *table;
    int64_t count;
};

/* Whether a lower seed gave that hash, so that the answer does not depend on which worker came
 * first. Once SEEN_MAX_INPUTS are kept, others are always new. */
bool seen_earlier(struct arena *arena, struct seen_inputs *seen, uint64_t hash, int64_t seed);
