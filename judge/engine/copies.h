/* Whole copies of a solution's stderr and of its transcript, for an engine that echoes or keeps
 * them. A trial itself holds only their starts and ends. */
#pragma once

#include "engine/trial.h"

enum { COPY_MAX_BYTES = 1024 * 1024 }; /* a kept copy is longer only if it was cut */

/* Sets the launch's error_fd and transcript_fd. */
void copies_start(const struct trial *trial, struct launch *launch);

/* Adds what was kept to the trial and closes it, or echoes the output. */
void copies_finish(struct trial *trial, struct launch *launch);
