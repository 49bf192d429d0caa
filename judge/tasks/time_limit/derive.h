/* The time limit of a package that states none, from the times of its own solutions. */
#pragma once

#include "engine/suite.h"

/* Sets the limit. The solutions are run once; after that the store has it. */
bool time_limit_derive(struct arena *arena, struct problem *problem, struct report *report,
                       struct error *error);

/* The same, by running them now. `solutions` match the problem's. Each gets its build, and its run
 * if that also holds under the new limit, so that it need not be judged again. */
void time_limit_measure(struct arena *arena, struct problem *problem, const struct suite *suite,
                        struct judged_solution *solutions, struct report *report);
