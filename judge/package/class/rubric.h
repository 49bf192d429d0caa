/* The `grading` map of problem.yaml, which docs/grading.md describes. */
#pragma once

#include "model/problem.h"
#include "model/rubric.h"

/* Gives the defaults for whatever the problem leaves unsaid. What is not understood is an error
 * and no warning, as it would change marks. */
bool rubric_load(struct arena *arena, const struct problem *problem, struct rubric *rubric,
                 struct error *error);
