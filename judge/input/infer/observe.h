/* What each variable held in the examples. */
#pragma once

#include "input/spec/model.h"

enum { OBSERVED_WORDS = 8, OBSERVED_SMALL_VALUES = 5, OBSERVED_LIMITS = 16 };

/* How a variable's values stood to an earlier one's, which may be a count that they index. */
struct standing {
    int64_t reach;    /* the largest share of it that a value took, in millionths */
    bool is_exceeded; /* by a value */
    bool is_met;      /* a value equalled it */
    bool is_known;
};

struct observation {
    struct range range; /* of its numbers or lengths */
    int64_t count, runs;
    int64_t pairs;                           /* of values in the same run */
    int64_t small[OBSERVED_SMALL_VALUES];    /* how often it was 0 or less, 1, 2, ... */
    struct standing limits[OBSERVED_LIMITS]; /* to each of the first variables */
    int decimals;
    bool has_text;        /* a token that is no number */
    bool has_odd_letters; /* outside printable ASCII */
    bool letters[SPEC_LETTERS];
    struct strings words; /* the different tokens, up to one more than OBSERVED_WORDS */
};

/* One for each variable, or NULL if an example does not have the layout. */
struct observation *observe(struct arena *arena, const struct spec *spec, struct strings examples);
