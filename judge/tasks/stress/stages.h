/* Looks for a failing input with no generator: it makes them from the description, in the stages
 * of schedule.h. */
#pragma once

#include "tasks/stress/coverage.h"
#include "tasks/stress/findings.h"

/* Fails if no input at all could be judged. */
bool stages_search(struct arena *arena, struct input_slot *slots, struct search_bounds bounds,
                   struct search_findings *findings, struct coverage *coverage,
                   struct error *error);
