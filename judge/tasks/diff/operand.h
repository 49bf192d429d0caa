/* OLD or NEW of `judge diff`: a source, a git REV:PATH, or a saved report. */
#pragma once

#include "tasks/settings.h"

struct diff_operand {
    const char *label;
    const char *home; /* where the source lies in the working tree; NULL for a saved report */
    struct source source;
    struct report saved;
    struct diagnostics diagnostics;
};

bool operand_read(struct arena *arena, const struct settings *settings, const char *label,
                  struct diff_operand *operand, struct error *error);

/* The saved run of that solution; else, if `takes_only`, the only one that could be meant. */
const struct run *operand_find_run(const struct diff_operand *operand, const char *problem,
                                   const char *solution, bool takes_only);
