/* `judge report`: saved reports, read as one. */
#pragma once

#include "model/report.h"

/* The runs of each problem come together, and otherwise keep their order. */
bool task_merge(struct arena *arena, struct strings paths, struct report *report,
                struct error *error);
