/* Where a way of comparing is remembered for a problem. `where` and `source` are as for
 * package_load.
 *
 *     problem.yaml        for a problem in our own format
 *     .judge.yaml         in a folder of loose cases that was named
 *     .STEM.judge.yaml    beside a source whose cases were found from it, as other problems may
 *                         share its folder
 *
 * The last two are dot-files, which no search for cases or for a format looks at. */
#pragma once

#include "model/problem.h"

/* Gives loose cases the comparison that is remembered for them, if there is one, and says so. */
bool remembered_load(struct arena *arena, const char *where, const char *source,
                     struct problem *problem, struct error *error);

/* The file, which may not exist yet; or NULL, with the reason why the problem can have none. */
const char *remembered_path(struct arena *arena, const char *where, const char *source,
                            const struct problem *problem, struct error *error);
