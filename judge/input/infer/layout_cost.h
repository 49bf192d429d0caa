/* What a layout costs: the less likely a format is, the more. A step pays for its rows and for
 * its width. Here are three layouts that fit one input:
 *
 *     3 2        1 row of "n q"     2 + 4     1 row of "n q"         2 + 4
 *     7 1 4      1 row of n         2 + 1     1 row of n             2 + 1
 *     1 3        q rows of 2        2 + 3     n - 1 rows of 2        5 + 4     any rows of any
 *     2 2                           -----                            -----     width: 24 + 40
 *                                      14                               18                  64
 *
 * The second pays 2 for the "- 1", 1 for using n twice and 1 for passing over q. */
#pragma once

#include "input/infer/layout.h"

enum {
    LAYOUT_COST_OF_TESTS = 5,      /* a count of tests on the first line */
    LAYOUT_COST_OF_FREE_FORM = 64, /* which says nothing, so that no dearer layout is of use */
};

/* The cost of a layout's steps so far. */
struct layout_cost {
    int total;
    unsigned used_slots; /* a bit for each slot that an extent is counted by */
};

/* Adds the cost of a step that follows those of `before`, and has been read in the examples.
 * `largest_first_slot` is the most that slot 0, the n of most formats, holds in them. */
void layout_cost_add(struct layout_cost *cost, const struct layout *before,
                     const struct layout_step *step, int64_t largest_first_slot);
