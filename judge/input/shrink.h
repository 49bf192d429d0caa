/* Makes a failing input smaller. It runs nothing itself. In the order in which data flows:
 *
 *     infer           guesses a description from the input and other examples, unless one is given
 *     cells_read      reads the input by it, into cells that know their counts
 *     shrink_lists    tries to cut out tests, rows and elements
 *     shrink_values   tries smaller numbers and plainer letters
 *     shrinker        keeps the candidates that satisfy the description and still fail */
#pragma once

#include "base/text.h"
#include "base/units.h"
#include "input/spec.h"

#define SHRINK_MAX_BYTES (4 * MIB)

struct shrink_request {
    const char *input;
    struct strings examples; /* other valid inputs, the more the better */
    bool has_validator;      /* `try` rejects what is not valid; if not, edits stay cautious */
    bool (*try)(const char *input, void *context); /* whether it still fails in the same way */
    void *context;
    int64_t deadline_us;     /* on clock_now_us */
    const struct spec *spec; /* if set, every candidate satisfies it, and no examples are needed */
};

/* The last input that was accepted, else the original. None is tried twice, and within the
 * deadline the same answers from `try` lead to the same result. */
const char *shrink(struct arena *arena, const struct shrink_request *request);
