/* `judge grade`: one source or a class, on one problem or several. */
#pragma once

#include "tasks/grade/feedback.h"
#include "tasks/settings.h"

struct grade_task {
    const struct settings *settings;
    const char *path; /* a source, or a folder of submissions */
    struct strings problems;
    const char *reference, *shard, *host;    /* each may be NULL */
    const struct feedback_request *feedback; /* only to see early that it can be written */
};

/* Adds a run for each submission and problem to the report. */
bool task_grade(struct arena *arena, const struct grade_task *task, struct report *report,
                struct error *error);
