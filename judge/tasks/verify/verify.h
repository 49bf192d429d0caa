/* `judge verify`: checks problems as their setter would: inputs, tools, and each solution. */
#pragma once

#include "tasks/settings.h"
#include "tasks/verify/verification.h"

struct verify_task {
    const struct settings *settings;
    struct strings problems;
    bool reuses_results; /* those whose program, case and rules are unchanged */
    void (*show)(const struct verification *verification); /* as each problem is done */
};

/* Fills in the report, and returns the problems that are at fault themselves. One that cannot be
 * opened is such a fault: its error is printed, and the others are still verified. */
struct strings task_verify(struct arena *arena, const struct verify_task *task,
                           struct report *report);
