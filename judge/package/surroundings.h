/* What lies round loose cases and may hold their rules: settings and checkers that were not used.
 */
#pragma once

#include "model/problem.h"

struct surroundings_request {
    const char *archive;   /* that the problem's folder was unpacked from, or NULL */
    bool is_named;         /* else the cases were found beside a source */
    bool has_checker;      /* from the command line */
    bool refuses_unloaded; /* else the settings of a format with no loader only get a warning */
};

/* Looks in the problem's folder, a few folders above it, and on the way down to its cases. */
bool surroundings_check(struct arena *arena, struct surroundings_request request,
                        struct problem *problem, struct error *error);
