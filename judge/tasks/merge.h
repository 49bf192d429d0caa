/* `judge report`: saved reports, read as one. */
#pragma once

#include "model/report.h"

/* The runs of each problem come together, and otherwise keep their order. */
bool task_merge(struct arena *arena, struct strings paths, struct report *report,
                struct error *error);

/* Whether the report saved at `path` has a solution on a problem that `merged` lacks. */
bool merge_lacks_runs_of(const struct report *merged, const char *path);
