/* Prints diagnostics and keeps them. */
#include "tasks/announce.h"

void announce(struct arena *arena, struct report *report, const char *problem,
              const struct diagnostics *diagnostics)
{
    diagnostics_print(diagnostics);
    report_add_warnings(arena, report, problem, diagnostics);
}
