/* Chooses the solution to mutate, and finds its mutants. */
#pragma once

#include "tasks/audit/state.h"

/* The one that was named; else the reference or another accepted one, compiled ones first. It fails
 * only for one that was named. Where there is none, the target has no path and a warning says why.
 */
bool target_choose(struct auditing *auditing, struct error *error);

/* Where a line of the target's text came from. */
struct source_line {
    const char *path;
    int64_t number;
    bool is_conditional; /* it may be one that the preprocessor leaves out */
};

struct source_line target_trace(const struct target *target, const struct mutant *mutant);
