/* Compares two runs case by case, running them again where a difference is not yet clear. */
#pragma once

#include "tasks/diff/sides.h"

struct case_counts {
    size_t compared;
    size_t failing; /* of those, on both sides */
};

/* Adds both runs, their changes and notes to the report, and their cases to the counts. */
void compare_runs(struct arena *arena, const struct sides *sides, struct report *report,
                  struct case_counts *counts);
