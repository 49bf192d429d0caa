/* The smallest failing input so far, and the one place where candidates to replace it are tried. */
#pragma once

#include "input/shrink/cells.h"
#include "input/shrink/fields.h"

struct shrinker {
    struct arena *arena;
    bool (*try)(const char *input, void *context);
    void *context;
    const struct spec *spec; /* that candidates must satisfy, or NULL */
    bool has_validator;      /* wrong edits are caught for certain, and so any may be tried */
    int64_t deadline_us;

    struct cells input; /* its cells are overwritten in place */
    struct text text;   /* of that input */
    const struct field *fields;
    size_t accepted; /* candidates */
    void *tried;     /* a search tree of the hashes of their texts */
};

bool shrinker_has_time(const struct shrinker *shrinker);

/* Returns whether the text is new. It will not be tried after this. */
bool shrinker_remember(struct shrinker *shrinker, const char *text);

/* Adopts the candidate if it still fails. It must have no more cells than the input. */
bool shrinker_offer(struct shrinker *shrinker, const struct cells *candidate);

void shrinker_close(struct shrinker *shrinker);
