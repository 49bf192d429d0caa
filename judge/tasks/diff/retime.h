/* Runs the sides of a diff again on one case, until a difference of time or memory is clear. */
#pragma once

#include "tasks/diff/sides.h"

/* Whether the case is so near the time limit that its verdict comes and goes. */
bool retime_is_unsteady(const struct paired_case *paired);

/* Sets the pair's directions. Where a figure was measured again, the result gets the typical one.
 */
void retime_case(const struct paired_case *paired);
