/* Completes what was read from a saved report that holds some things only as text, as those of
 * version 1.0 do. This is the one place that takes our own sentences apart. Each function leaves
 * alone what the report had as data. */
#pragma once

#include "model/report.h"

void migrate_result(struct arena *arena, struct result *result, const char *message);
void migrate_change(struct arena *arena, struct change *change, const char *detail);
void migrate_run(struct arena *arena, struct run *run, bool lists_surprises);
