/* Loads a problem that came as one file. */
#pragma once

#include "model/problem.h"

/* Messages name the archive, since its temporary folder is gone when they are read. */
bool archive_load(struct arena *arena, const char *path, struct problem *problem,
                  struct error *error);
