/* `judge bundle`, and the first half of `judge submit`: from a source to one checked file. */
#pragma once

#include "tasks/bundle/bundled.h"

/* A bundle that fails a check is no error. Warns of what commonly fails online. */
bool task_bundle(struct arena *arena, const struct bundle_task *task, struct bundle *bundle,
                 struct error *error);
