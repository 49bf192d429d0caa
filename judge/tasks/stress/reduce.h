/* Makes a failing input small, by running what input/shrink.h proposes. */
#pragma once

#include "tasks/stress/findings.h"

/* Why that input cannot be shrunk, or NULL. */
const char *reduce_obstacle(struct arena *arena, struct bytes input);

/* The smallest input found by the deadline that fails in the same way. It may be the original.
 * It runs on the main worker, whose slot that must be. */
struct found_case reduce_failure(struct arena *arena, struct input_slot *slot,
                                 const struct search_findings *findings, int64_t deadline_us);
