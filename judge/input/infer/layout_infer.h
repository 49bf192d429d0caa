/* Works out the format of inputs from examples: of the layouts that fit them all, the cheapest by
 * layout_cost.h wins.
 *
 *     2          This fits "n, then n rows of 2 tokens" at a cost of 9, and "a count of tests,
 *     5 8        each a row of 2 tokens" at 11. It also fits "n, then n rows of n tokens" at 12,
 *     6 9        which wins, at 8, once another example has 3 rows of 3.
 */
#pragma once

#include "input/infer/layout.h"

/* The free form, if nothing better is found within a fixed effort. The layout points into the
 * examples. */
struct layout layout_infer(const struct token_lines *examples, size_t count);
