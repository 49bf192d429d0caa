/* Evidence that a program failed for want of memory.
 *
 * A refused malloc or a full stack ends in the same SIGSEGV as a null pointer. To tell them apart
 * the failed case is run again with the ceilings lifted, and seccomp pauses it at each request for
 * memory and at its exit, so that the keeper can see how much it wants. Where seccomp's listener
 * is taken, as on WSL2, a request that could never fit ends the program with SIGSYS instead. With
 * no seccomp at all, the monitor's samples still catch steady growth. */
#pragma once

#include "process/guard/filter.h"
#include "process/launch.h"

#include <sys/types.h>

/* In the child, just before exec: sends the descriptor to listen on, if the kernel gives one. */
void memory_probe_start(const struct launch *launch, int socket);
int memory_probe_receive_fd(int socket);

/* Whether the process, given `more_bytes`, would pass the launch's real ceilings. If so, sets the
 * outcome's shortage. */
bool memory_probe_exceeds(const struct launch *launch, pid_t pid, int64_t more_bytes,
                          struct outcome *outcome);

/* Looks at one paused call in that way, and lets it go on unless it exceeds. */
bool memory_probe_answer(int fd, const struct seccomp_notif *paused, const struct launch *launch,
                         struct outcome *outcome);
