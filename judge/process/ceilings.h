/* The kernel's limits on a launch. They bound it even if its keeper stalls; the exact limits are
 * the monitor's job. */
#pragma once

#include "base/diagnostics.h"
#include "process/launch.h"

#include <sys/resource.h>

struct ceilings {
    rlim_t cpu_seconds, address_space, stack, file_size;
    rlim_t data;            /* no rlimit: the machine refuses a request for more */
    rlim_t data_and_stacks; /* each thread reserves a whole stack, and hardly touches it */
};

/* The hard limit that the judge inherited for RLIMIT_AS or the like. */
rlim_t hard_limit(unsigned resource);

/* As the launch asks, before any hard limit that the judge inherited cuts them down. */
struct ceilings ceilings_of(const struct launch *launch);

/* Sets them on this process. Safe after vfork. */
bool ceilings_apply(const struct ceilings *ceilings);

/* Warns if the hard limit that the judge inherited keeps the stack below a memory limit. */
void ceilings_warn_of_short_stack(int64_t memory_bytes, struct diagnostics *diagnostics);

/* Fails if a hard limit that the judge inherited, not the launch's own, may have ended the run. */
bool ceilings_were_fair(const struct launch *launch, const struct outcome *outcome,
                        struct error *error);
