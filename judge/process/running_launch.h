/* A launch under way: the parts of worker_run, for running several programs at once. */
#pragma once

#include "process/launch.h"

#include <sys/types.h>

struct worker;

struct running_launch {
    struct launch launch;
    struct keeper *keeper;
    pid_t keeper_pid;
    int socket; /* readable once the program has ended */
};

/* A worker can have one tool running, and one solution for each `instance` below
 * LAUNCH_MAX_INSTANCES. Every launch that starts must be finished, in any order. */
bool running_launch_start(struct worker *worker, const struct launch *launch,
                          struct running_launch *running, struct error *error);
void running_launch_stop(const struct running_launch *running, enum stop_reason reason);
bool running_launch_finish(struct running_launch *running, struct arena *arena,
                           struct outcome *outcome, struct error *error);

/* Launches run between these two, which is how one worker gets the machine to itself. */
void running_launches_begin(bool alone);
void running_launches_end(void);
