/* Runs programs under limits. A worker belongs to one thread. It runs one launch at a time, or
 * through running_launch.h one tool and several solutions at once. fork_server.h has a drawing. */
#pragma once

#include "process/launch.h"

struct worker;

/* Fails only if the program could not be run at all. No process of it is left on return. */
bool worker_run(struct worker *worker, struct arena *arena, const struct launch *launch,
                struct outcome *outcome, struct error *error);

/* A file in memory with the stdout of the last solution, or of the last trusted program. The
 * worker owns it, and empties it at the next such launch. Read it by pread. */
int worker_solution_output(const struct worker *worker);
int worker_tool_output(const struct worker *worker);

/* Puts a copy of the file, or with -1 nothing, in place of the solution's output. */
bool worker_set_solution_output(struct worker *worker, int from, struct error *error);

/* The stdout of any instance of a solution, of which the first is the above; -1 before its first
 * launch. */
int worker_instance_output(const struct worker *worker, size_t instance);

/* From 0, and below the number of workers that the pool was asked for. */
size_t worker_index(const struct worker *worker);

/* For the pool. A worker starts its processes when it first needs them. */
struct worker *worker_new(struct arena *arena, size_t index);
void worker_close(struct worker *worker);
