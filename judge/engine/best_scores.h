/* The best score that each case has ever had, for a problem with no fixed maximum. They are kept
 * under $XDG_STATE_HOME/judge/best, as no run can make them again. */
#pragma once

#include "model/problem.h"

/* Adds the runs' scores to those kept, and then sets their `best` and `relative`. The results of
 * each match the problem's cases. */
void best_scores_update(const struct problem *problem, struct run *const *runs, size_t count);
