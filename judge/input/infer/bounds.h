/* Writes the kinds and the bounds of guessed variables. */
#pragma once

#include "input/infer/guess.h"

/* Alphabets, sets of words, and decimals. */
const char *bounds_write_kinds(const struct guess *guess);

/* Works out which variables hold indices, such as vertices or the ends of ranges, and under which
 * count. One that never exceeds n is taken for indices only if it comes near enough to n: with
 * n = 100 and a largest value of 9, 8 numbers may be indices, but 9 have a bound of their own. */
void bounds_find_indices(struct guess *guess);

/* Whether the user bounds the variable from above by a number, which no index would need. */
bool bounds_has_given_ceiling(const struct guess *guess, int index);

const char *bounds_write(const struct guess *guess);
