/* The smallest failing input so far, and the one place where candidates to replace it are tried. */
#pragma once

#include "input/invariants.h"

struct shrinker {
    struct arena *arena;
    bool (*try)(const char *input, void *context);
    void *context;
    bool has_validator;
    int64_t deadline_us;

    struct parsed_input input; /* its cells are overwritten in place */
    struct text text;          /* of that input */
    const struct invariants *fields;
    size_t accepted; /* candidates */
    void *tried;     /* a search tree of the hashes of their texts */
};

bool shrinker_has_time(const struct shrinker *shrinker);

/* Returns whether the text is new. It will not be tried after this. */
bool shrinker_remember(struct shrinker *shrinker, const char *text);

/* Adopts the candidate if it still fails. It must have no more cells than the input. */
bool shrinker_offer(struct shrinker *shrinker, const struct parsed_input *candidate);

void shrinker_close(struct shrinker *shrinker);
