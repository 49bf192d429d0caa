/* Shrinks an input by cutting out tests, rows, columns and letters. */
#pragma once

#include "input/shrink/shrinker.h"

/* One pass over all the lists, from long ranges down to single entries. */
void shrink_lists(struct shrinker *shrinker);
