/* Shrinks an input by making its numbers smaller and its letters plainer. */
#pragma once

#include "input/shrink/shrinker.h"

/* One pass: all numbers by rank, then equal values together, then each value alone. */
void shrink_values(struct shrinker *shrinker);

/* Some things can go only together, such as a piece and its goal, or the halves of a matrix. This
 * tries every two equal values, and so does nothing unless the input is small. */
void shrink_values_in_pairs(struct shrinker *shrinker);
