/* tmpfile() ignores TMPDIR and asks for an unnamed file in /tmp, which is closed to a solution.
 * Seccomp pauses that call, and the keeper answers it with a file in the solution's own folder. */
#pragma once

#include "process/guard/filter.h"

/* Adds the steps that pause it to a filter that has the call's number loaded. */
void temporary_file_add_steps(struct filter *filter);

bool temporary_file_is_asked(const struct seccomp_notif *paused);
void temporary_file_answer(int listener, const struct seccomp_notif *paused, const char *folder);
