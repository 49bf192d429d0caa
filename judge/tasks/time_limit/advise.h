/* Advice to a setter on the time limit. */
#pragma once

#include "engine/suite.h"

/* A line on the gap between the slowest accepted and the fastest too-slow solution, with the limit
 * that it suggests; or NULL. `solutions` match the problem's, and are judged. Those that timed
 * out are run again under a higher limit, where the advice depends on that. */
const char *time_limit_advise(struct arena *arena, const struct suite *suite,
                              const struct judged_solution *solutions);
