/* Differences as diffutils shows them. Verdicts never depend on this. */
#pragma once

#include "model/explanation.h"
#include "process/worker.h"

/* `diff -u` of two files, escaped and capped, as a NOTE_DIFF whose text is "" if they are equal; or
 * a NOTE_DETAIL that says why there is none. It runs as one of the worker's tools, so neither file
 * may be the worker's tool output. */
struct note unified_diff(struct worker *worker, struct arena *arena, const char *old_label,
                         int old_fd, const char *new_label, int new_fd);
