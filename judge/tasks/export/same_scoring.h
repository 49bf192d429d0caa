/* Finds scoring that an export has changed, whether or not any solution shows it. */
#pragma once

#include "tasks/export/draft.h"

/* Scores made-up results on both, and names the first that differ as a loss. `origins` gives the
 * problem's case for each of the package's. */
void same_scoring_check(struct draft *draft, const struct problem *package, const size_t *origins);
