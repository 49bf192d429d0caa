/* The kernel's limits on a launch. They bound it even if its keeper stalls; the exact limits are
 * the monitor's job. */
#pragma once

#include "process/launch.h"

#include <sys/resource.h>

struct ceilings {
    rlim_t cpu_seconds, address_space, data, stack, file_size;
};

/* As the launch asks, before any hard limit that the judge inherited cuts them down. */
struct ceilings ceilings_of(const struct launch *launch);

/* Sets them on this process. Safe after vfork. */
bool ceilings_apply(const struct ceilings *ceilings);

/* Fails if a hard limit that the judge inherited, not the launch's own, may have ended the run.
 * A short stack only gets a warning, once. */
bool ceilings_were_fair(const struct launch *launch, const struct outcome *outcome,
                        struct error *error);
