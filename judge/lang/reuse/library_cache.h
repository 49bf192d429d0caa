/* Go compiles its standard library into a cache of its own. A confined compiler may not share one
 * that it can write, so each is given a copy of one that the judge filled from a source of ours. */
#pragma once

#include "lang/build_setup.h"

/* Puts the copy in `out` and points the launch at it, if the language has such a cache. Returns the
 * folder to remove after the build, or NULL. */
const char *library_cache_lend(struct worker *worker, const struct build_setup *setup,
                               const char *out, struct launch *launch);
