/* The keeper's monitor: it stops a program at the exact limit, and knows why. */
#pragma once

#include "process/keeper/spawn.h"

struct monitor_fds {
    int worker;   /* speaks only to stop the run */
    int deaths;   /* a signalfd for SIGCHLD */
    int errors;   /* the program's stderr */
    int listener; /* of the keeper's seccomp filter, or -1 */
};

/* Returns when the whole family is gone. The outcome's `errors` last until the next call. */
struct outcome monitor_child(const struct monitor_fds *fds, const struct launch *launch,
                             const struct child *child);
