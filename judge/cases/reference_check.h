/* Tries the reference on the cases whose answers people wrote, before it writes any itself. */
#pragma once

#include "model/problem.h"

/* "sum.c gets WA on sample/1: ..." for its first failure; NULL if it has none, or if the problem's
 * tools cannot be built, which judging will say. */
const char *reference_check(struct arena *arena, const struct problem *problem,
                            const struct program *reference);
