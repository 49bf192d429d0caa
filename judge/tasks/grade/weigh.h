/* What each case is worth in a grade: the same as any other, or its group's points. */
#pragma once

#include "model/problem.h"
#include "model/rubric.h"

/* The score that earns full marks, where points weigh the cases. Fails if there is none. */
bool weigh_full_score(const struct problem *problem, const struct run *reference, double *full,
                      struct error *error);

/* For a run whose sections are marked: gives them their shares of `full_score`, unless that is 0,
 * and each result the marks that it lost. Only the main thread calls this. */
void weigh_run(const struct problem *problem, double full_score, struct run *run);
