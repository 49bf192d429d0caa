/* Writes a pattern of rows in the language of descriptions. */
#pragma once

#include "input/infer/layout.h"

struct outline {
    const char *layout;
    struct strings strings; /* the names that are rows of letters */
    struct strings lengths; /* constraints, as "|g| = m" */
};

/* With examples, it looks for a formula, such as n * m, for each count that the pattern leaves
 * open, and takes one that never varies as fixed. */
struct outline outline_write(struct arena *arena, const struct layout *layout,
                             struct strings examples);

/* The layout, with every letter allowed in each string. */
const char *outline_text(struct arena *arena, const struct outline *outline);

/* As the language quotes a word. */
const char *outline_quote(struct arena *arena, const char *word);
