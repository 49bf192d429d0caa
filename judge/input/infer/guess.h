/* A description while it is being guessed. */
#pragma once

#include "input/infer/observe.h"

/* What has been settled about one variable. */
struct finding {
    int limit;       /* the variable that its values are indices under, or NO_VARIABLE */
    int first_index; /* 0 or 1 */
    bool is_bounded; /* by a property, such as a permutation's */
};

struct guess {
    struct arena *arena;
    struct strings examples;
    bool is_for_shrinking;
    const char *base;          /* the layout, and the kinds of the variables */
    const struct spec *spec;   /* of that */
    const struct spec *wanted; /* of the layout with the user's constraints, which come first */
    const struct observation *seen;
    struct finding *findings;
    struct text habits;
};

static inline const struct variable *guess_variable(const struct guess *guess, int index)
{
    return &guess->spec->variables.items[index];
}

static inline bool guess_is_integer(const struct guess *guess, int index)
{
    const struct observation *seen = &guess->seen[index];
    bool is_number = guess_variable(guess, index)->kind == VARIABLE_NUMBER;
    return is_number && seen->count && !seen->has_text && !seen->decimals;
}
