/* Finds the problem that the user means, and loads it. It may have no cases. */
#pragma once

#include "model/problem.h"

/* `where` is a name under problems/, a folder or a file. `source` may be NULL. */
bool find_named(struct arena *arena, const char *where, const char *source, struct problem *problem,
                struct error *error);

/* The package that the source lies in, or the cases beside it. */
bool find_for_source(struct arena *arena, const char *source, struct problem *problem,
                     struct error *error);

/* The nearest `path` that is a folder, from `start` upwards, or NULL. */
const char *find_above(struct arena *arena, const char *start, const char *path);
