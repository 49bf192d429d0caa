/* Steps that can fail, run on every worker. */
#pragma once

#include "process/worker.h"

typedef bool step_function(struct worker *worker, size_t index, void *context, struct error *error);

/* Stops at a failure. The error is that of the first step in order, for any number of workers.
 * `activity` is shown with the progress. */
bool steps_run(const char *activity, size_t count, step_function *step, void *context,
               struct error *error);
