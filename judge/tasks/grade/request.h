/* What `judge grade` was asked to do. */
#pragma once

#include "tasks/grade/feedback_request.h"
#include "tasks/settings.h"

struct grade_task {
    const struct settings *settings;
    const char *path; /* a source, or a folder or archive of submissions */
    struct strings problems;
    const char *reference, *shard, *host, *only; /* each may be NULL */
    bool uses_points;
    /* The task sees early that it can be written, and with `only` makes it an update. */
    struct feedback_request *feedback;
};
