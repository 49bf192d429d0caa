/* The one way for a task to warn: on stderr at once, and in every report that is saved later. */
#pragma once

#include "model/report.h"

/* `problem` is the name of the one that they are about, or NULL. Notices are only printed. */
void announce(struct arena *arena, struct report *report, const char *problem,
              const struct diagnostics *diagnostics);
