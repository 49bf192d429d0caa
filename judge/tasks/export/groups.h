/* A problem's cases and scoring as a flat list of groups, and the ways to fit that to a target.
 * Scoring that does not survive is found afterwards, by recheck.c. */
#pragma once

#include "tasks/export/draft.h"

/* Fills in the draft's groups and `is_unbounded`, and clears `gives_parts` if no part counts. */
void groups_flatten(struct draft *draft);

/* For a target that always scores: a problem with no points becomes one group worth 100. */
void groups_give_points(struct draft *draft);

/* Splits the groups that pay a sum: between cases of unequal worth, or between all. */
void groups_split_unequal(struct draft *draft);
void groups_split_sums(struct draft *draft);

/* Puts the cases of a needed group in place of the need. With `keeps_whole`, needs of groups that
 * pay all or nothing stay. */
void groups_include_needed(struct draft *draft, bool keeps_whole);

/* Makes the first group that of the samples, which is worth nothing and may be empty. A sample
 * that earns points stays in its own group too. */
void groups_gather_samples(struct draft *draft);

bool groups_needs(const struct draft_group *group, const struct draft_group *other);

/* The index of the problem's first case that is known to equal this one. */
size_t groups_identity(const struct problem *problem, const struct test_case *test_case);

double groups_total_points(const struct draft *draft);

/* A number for each case of the problem, from 0 in the order of the groups. Equal cases share
 * theirs, and `add` is called once for each number. */
size_t *groups_number_cases(struct draft *draft,
                            void (*add)(struct draft *, const struct test_case *, size_t number));
