/* The Leaks section: whether a C or C++ program frees all that it allocates. */
#pragma once

#include "engine/suite.h"

/* With no weight, a run gets the section only if its program allocates. */
void leaks_mark(struct arena *arena, const struct suite *suite, struct worker *worker,
                struct judged_solution *solution);
