/* Makes the cases that a package describes but does not hold. Those of a group with a generated
 * folder go there, beside the committed ones. The others go into the store, so that nothing is
 * written into the package. */
#pragma once

#include "model/problem.h"

/* Makes what is missing or stale, or with `afresh` everything, and sets the paths of the cases that
 * are in the store. A group that lacks its pinned hash is an error, and is left as it was. */
bool generate_cases(struct arena *arena, struct problem *problem, bool afresh, struct error *error);
