/* Scores with no fixed maximum, as in heuristic contests, which count against the best so far. */
#pragma once

#include "model/problem.h"
#include "model/regression.h"

/* Makes the problem's score the sum of what its checker gives each case. */
void open_score_adopt(struct problem *problem);

bool open_score_is_better(enum objective objective, double score, double than);

/* In percent of the best. A case that failed has 0, and so has a worse one that is not above 0. */
double open_score_of_result(enum objective objective, const struct result *result);

/* The mean of that over the cases that were judged. */
struct score open_score_of_run(const struct run *run);

/* For a diff: the totals of the cases that both sides scored, and the cases that moved most. Only
 * a worse total is a regression, as some cases always lose. */
void open_score_add_changes(struct arena *arena, const struct run *run, struct result_pairs pairs,
                            struct report *report);
