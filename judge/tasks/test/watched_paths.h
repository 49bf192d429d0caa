/* The files and folders whose change can change a result, for `--watch`. */
#pragma once

#include "model/problem.h"

/* `flags` are those of the command line, which may say where headers are. */
void watched_paths_add(struct arena *arena, const struct problem *problem,
                       const struct source *solution, struct strings flags, struct strings *paths);
