/* Holds a solution to what its problem expects of it. */
#pragma once

#include "model/problem.h"
#include "model/report.h"

/* Sets run->expected and run->surprises. A solution that was skipped gets neither. */
void expectation_check(struct arena *arena, const struct problem *problem,
                       const struct solution *solution, struct run *run);

/* Which results expectation_check reads. */
enum needed_results { NEEDS_ALL, NEEDS_FIRST_FAILURE_OF_GROUPS, NEEDS_FIRST_FAILURE };
enum needed_results expectation_needs(const struct problem *problem,
                                      const struct solution *solution);

/* Whether any failure at all is a surprise. */
bool expectation_forbids_failure(const struct problem *problem, const struct solution *solution);

/* Whether the solution must fall short of the full score. */
bool expectation_is_partial(const struct solution *solution);

/* The solution with only what is expected of each single case, for a run on some of them. */
struct solution expectation_of_each_case(struct arena *arena, const struct problem *problem,
                                         const struct solution *solution);

/* Whether the solution's time on that case bounds the time limit from below, or from above. */
bool expectation_bounds(const struct solution *solution, enum time_bound bound,
                        const char *case_name);

/* Whether the expectation speaks of the case or group of that name. */
bool expectation_covers(const struct expectation *expectation, const char *name);
