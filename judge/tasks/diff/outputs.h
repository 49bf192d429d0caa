/* How the outputs of the two sides differ on one case. */
#pragma once

#include "tasks/diff/sides.h"

/* A NOTE_DIFF, or else a line on why there is none. */
struct explanation outputs_diff(struct arena *arena, const struct paired_case *paired);
