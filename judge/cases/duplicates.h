/* Cases that are equal, so that each is judged once. */
#pragma once

#include "model/problem.h"

/* Sets every case's same_as. */
bool duplicates_mark(struct test_cases *cases, struct error *error);

/* A line for each case that repeats an earlier one, unless it is a link to the same file. */
struct strings duplicates_describe(struct arena *arena, struct test_cases cases);
