/* What `judge grade` was asked to do. */
#pragma once

#include "tasks/grade/feedback.h"
#include "tasks/settings.h"

struct grade_task {
    const struct settings *settings;
    const char *path; /* a source, or a folder or archive of submissions */
    struct strings problems;
    const char *reference, *shard, *host;    /* each may be NULL */
    const struct feedback_request *feedback; /* only to see early that it can be written */
};
