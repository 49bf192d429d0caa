/* Spares a trusted Python script the start of its interpreter, which is most of a short run.
 *
 * A script first runs fresh. If that was quick and it is asked for again, the run is repeated in a
 * resident interpreter, and that takes over unless it always prints something else, as a script
 * that depends on the seed of string hashes does. Only a success is ever taken from a fork: after
 * anything else the caller starts the script fresh, so every failure is a fresh process's. */
#pragma once

#include "process/launch.h"

struct worker;

/* False if the caller must run it. Its input is then as it was. */
bool warm_start_run(struct worker *worker, struct arena *arena, const struct launch *launch,
                    struct outcome *outcome);

/* Takes note of the caller's run, whose output is in `fresh_fd`. */
void warm_start_learn(struct worker *worker, const struct launch *launch,
                      const struct outcome *outcome, int fresh_fd);

void warm_start_close(struct worker *worker);
