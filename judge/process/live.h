/* Runs a solution while a person watches. Its stdout and stderr are one stream, so that they keep
 * their order, and that stream goes to our stdout as it comes. */
#pragma once

#include "process/worker.h"

/* The stream is a pseudo-terminal where one is to be had, so that each line is flushed. */
bool live_show(struct worker *worker, struct arena *arena, struct launch launch,
               struct outcome *outcome, struct error *error);

/* Our stdin is passed on as it comes, and there is no limit on wall time. The stream is a pipe, so
 * a missing flush shows as it would with an interactor. */
bool live_talk(struct worker *worker, struct arena *arena, struct launch launch,
               struct outcome *outcome, struct error *error);
