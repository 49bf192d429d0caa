/* What a worker holds: a slot for its tool, and one for each instance of a solution. A slot runs
 * one program at a time, and it and its parts are made when they are first needed. */
#pragma once

#include "process/keeper/keeper.h"
#include "process/launch.h"

#include <sys/types.h>

/* The worker's end of a keeper. */
struct keeper {
    pid_t pid;
    int socket;         /* -1 while there is no process */
    const char *folder; /* the private one of its programs */
};

struct slot {
    struct keeper keepers[KEEPER_KINDS]; /* by their traits */
    int output_fd;
};

struct worker {
    struct arena *arena;
    size_t index;
    struct slot *tool, *solutions[LAUNCH_MAX_INSTANCES];
    struct slot *residents[2]; /* these two by launch.is_solution */
    struct warm_start *warm_starts[2];
};

/* NULL if the launch's instance is past the limit. */
struct slot *slot_for(struct worker *worker, const struct launch *launch, struct error *error);

/* The keeper that suits the launch, started and with an empty folder; or NULL. */
struct keeper *slot_keeper(struct arena *arena, struct slot *slot, const struct launch *launch,
                           struct error *error);

bool slot_empty_output(struct slot *slot, struct error *error);

/* Its keepers end. The slot may be NULL. */
void slot_close(struct slot *slot);
