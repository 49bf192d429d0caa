/* The state of one attempt at an input, which the parts of the generator share.
 *
 *     walk      goes through the layout, and makes a row again if it breaks a rule
 *     choose    finds what a variable may be, and settles on one value
 *     sizes     which count or length the request calls for
 *     numbers   which number it calls for
 *     plan      whole runs at once: sorted, distinct, or against a hash table
 *     edges     whole graphs at once
 *     letters   the text of strings and long integers
 *     varied    a shape and a magnitude for each variable
 *     borrow    strings that are made of other text
 */
#pragma once

#include "base/random.h"
#include "input/generate.h"
#include "input/spec/distinct.h"

/* An array or a repeat that is being made. */
struct frame {
    int64_t position, count;
    int retries; /* of this round */
};

/* Where a string stands in the output. */
struct span {
    size_t start, length;
};

/* What has been settled in advance for a variable's run. */
struct plan {
    wide *values; /* NULL if each is chosen as it comes */
    wide *buffer;
    size_t capacity;
    uint64_t seed;           /* for choices that hold throughout a test */
    LIST(struct span) spans; /* of its strings */
};

struct generator {
    struct values values;
    struct input_request request;
    const struct spec *spec;
    struct arena *arena;
    uint64_t random;
    struct text output;
    struct plan *plans; /* one for each variable */
    struct distinct_rows rows;
    LIST(struct bytes) strings; /* the first that were made, for later ones to borrow */
    struct bytes borrowed;      /* the text that the next string is to have, if its length allows */
    struct frame frames[SPEC_MAX_DEPTH + 1];
    int depth;
    int retries;         /* of the rounds that are under way; the more, the less a shape counts */
    int64_t effort_left; /* in values that were made in vain */
    int64_t steps;
    int stuck_variable; /* the last for which no value was found */
    bool is_too_large;
};

static inline const struct variable *generator_variable(const struct generator *generator,
                                                        int index)
{
    return &generator->spec->variables.items[index];
}

static inline bool generator_is_large(const struct generator *generator)
{
    return generator->request.scale >= SCALE_SIZED;
}

static inline enum input_shape generator_shape(const struct generator *generator)
{
    return generator->retries ? SHAPE_RANDOM : generator->request.shape;
}

/* A single value outside any repeat stands in a frame of one. */
static inline struct frame generator_frame(const struct generator *generator)
{
    return generator->depth ? generator->frames[generator->depth - 1] : (struct frame){.count = 1};
}

static inline int64_t generator_below(struct generator *generator, int64_t bound)
{
    return (int64_t)random_below(&generator->random, (uint64_t)bound);
}

static inline wide random_within(uint64_t *state, struct range range)
{
    wide count = range.high - range.low + 1;
    if (count <= INT64_MAX / 1024) return range.low + random_below(state, (uint64_t)count);
    wide high_bits = (wide)(random_next(state) >> 1) << 64;
    return range.low + (high_bits | random_next(state)) % count;
}

/* A number that stays the same for the variable throughout a test, and differs with `purpose`. */
static inline uint64_t generator_habit(const struct generator *generator, int variable, int purpose)
{
    return key_with(generator->plans[variable].seed, purpose);
}
