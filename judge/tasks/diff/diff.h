/* `judge diff`: what changed between two versions of a solution, or two saved reports. */
#pragma once

#include "tasks/diff/compare_runs.h"
#include "tasks/settings.h"

struct diff_task {
    const struct settings *settings;
    const char *before, *after; /* the operands */
    const char *where;          /* or NULL */
    double time_percent, memory_percent;
    bool skips_groups; /* after a failure in one */
};

struct diff_result {
    struct report report;
    struct case_counts cases;
    const char *fault; /* why the comparison proves nothing, or NULL */
};

bool task_diff(struct arena *arena, const struct diff_task *task, struct diff_result *result,
               struct error *error);
