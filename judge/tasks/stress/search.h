/* Looks for an input that a solution fails on, among those that a generator prints. */
#pragma once

#include "tasks/stress/findings.h"

/* Fails if the generator, a validator, the reference or the checker does. */
bool search_seeds(struct arena *arena, const struct input_slot *slots, struct search_bounds bounds,
                  struct search_findings *findings, struct error *error);
