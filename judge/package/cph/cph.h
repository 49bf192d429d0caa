/* The .prob files of CPH, the editor extension: one JSON file of limits and cases a source. */
#pragma once

#include "model/problem.h"

/* Sets `path` to the source's file in `folder`/.cph/, or to NULL if it has none. */
bool cph_find(struct arena *arena, const char *folder, const char *source, const char **path,
              struct error *error);

/* Adds the file's cases, as temporary files. Its limits hold for the earlier cases too. */
bool cph_load(struct arena *arena, struct problem *problem, const char *path, struct error *error);
