/* A Python interpreter that stays, with one trusted script loaded, and forks for each run of it.
 * It has a keeper of its own, so it ends with the judge. warm_start.h says when it is used. */
#pragma once

#include "process/running_launch.h"

struct resident_python {
    bool is_running;
    int socket;
    struct running_launch started;
};

/* It gets the launch's script, environment and ceilings, and none of its arguments or streams. */
bool resident_python_start(struct resident_python *resident, struct worker *worker,
                           const struct launch *launch);

/* Fails, and stops the interpreter, if that does not answer in good time. A run may be cut short
 * by a signal well within its limits, so only an outcome that is a success says anything. */
bool resident_python_run(struct resident_python *resident, struct arena *arena,
                         const struct launch *launch, int output_fd, struct outcome *outcome);

void resident_python_stop(struct resident_python *resident);
