/* The Interface section: whether a solution reads its input, prints, and ends cleanly. */
#pragma once

#include "engine/suite.h"

/* For a solution that was built and judged, and whose run has its sections. */
void interface_mark(struct arena *arena, const struct suite *suite, struct worker *worker,
                    struct judged_solution *solution);
