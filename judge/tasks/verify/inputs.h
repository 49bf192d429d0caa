/* Holds a problem's inputs to its validators, and its validators and checker to their own tests. */
#pragma once

#include "engine/reuse.h"
#include "tasks/verify/verification.h"

/* Adds to the faults and to what was skipped. Fails only if a validator cannot be built or run. */
bool verify_inputs(struct arena *arena, const struct problem *problem, const struct engine *engine,
                   struct reuse *reuse, bool with_self_tests, struct verification *found,
                   struct error *error);
