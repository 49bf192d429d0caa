/* Makes numbers small, and keeps how they compare: 70 -5 0 70 900 becomes 2 -1 0 2 3. */
#pragma once

#include "input/shrink/cells.h"

/* Replaces each magnitude by its rank, counted from 0 or 1. Zeros stay. Sorts `cells`. */
void ranks_assign(struct cell_pointers cells, int64_t first_rank);
