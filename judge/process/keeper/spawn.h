/* Starts a program from a keeper, under its ceilings and guards. */
#pragma once

#include "process/launch.h"

#include <sys/types.h>

struct child {
    pid_t pid; /* and its process group */
    int64_t start_us;
    int probe_fd;     /* see memory_probe.h; or -1 */
    int error_number; /* not 0 if it could not be started */
    const char *failed_step;
};

struct child spawn(struct arena *arena, const struct launch *launch, int error_sink);
