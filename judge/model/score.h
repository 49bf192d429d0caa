/* From the results of cases to those of groups and of the run, by the problem's own rules. */
#pragma once

#include "model/problem.h"
#include "model/report.h"

/* Sets the result's score, after points_judge. A second call changes nothing. */
void score_case(struct arena *arena, const struct problem *problem,
                const struct test_case *test_case, struct result *result);

/* False once the failures so far mean that the case cannot count. A result that is not yet known
 * is SKIP. Always true for a problem without scores. */
bool score_needs_case(const struct problem *problem, const struct run *run, size_t case_index);

/* Sets the run's verdict, and its groups and scores. Its results match the problem's cases.
 * Those that were not needed become SKIP, so that the order of judging leaves no trace. */
void score_run(struct arena *arena, const struct problem *problem, struct run *run);

struct group_results {
    struct group_result *items;
    size_t count, capacity;
};

/* Stands for the problem's grader: gives a group its verdict and score. */
struct grader {
    void (*grade)(void *context, struct strings args, struct group_results members,
                  struct group_result *group);
    void *context;
};

/* As score_run, which follows the built-in rules even where the problem has a grader. */
void score_run_with(struct arena *arena, const struct problem *problem, const struct grader *grader,
                    struct run *run);
