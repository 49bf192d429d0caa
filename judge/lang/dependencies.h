/* The files whose change, or appearance, makes a cached build stale. */
#pragma once

#include "lang/source_set.h"

/* The files that were read, and the missing ones that might be read instead if they appeared.
 * `headers` are those that the compiler listed, and `out` is the folder of its output. */
struct strings dependencies_of(struct arena *arena, const struct source_set *set,
                               struct strings headers, const char *out);
