/* Replaces numbers by their ranks. */
#include "input/shrink/ranks.h"

#include <stdlib.h>

static int compare_magnitudes(const void *a, const void *b)
{
    int64_t x = llabs((*(struct cell *const *)a)->value);
    int64_t y = llabs((*(struct cell *const *)b)->value);
    return (x > y) - (x < y);
}

void ranks_assign(struct cell_pointers cells, int64_t first_rank)
{
    LIST_SORT(&cells, compare_magnitudes);
    int64_t rank = first_rank - 1, previous_magnitude = -1;
    LIST_EACH (item, cells) {
        struct cell *cell = *item;
        int64_t magnitude = llabs(cell->value);
        if (magnitude == 0 && first_rank > 0) continue;
        if (magnitude != previous_magnitude) rank++;
        previous_magnitude = magnitude;
        cell->value = cell->value < 0 ? -rank : rank;
    }
}
