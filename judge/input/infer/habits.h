/* Finds what is true of a variable beyond its bounds: an order, a permutation, a tree. */
#pragma once

#include "input/infer/guess.h"

/* Adds constraints to `habits`. The indices must have been found. */
void habits_find(struct guess *guess);
