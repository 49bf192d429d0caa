/* The files whose change, or appearance, makes a cached build stale. */
#pragma once

#include "lang/build_setup.h"

/* The files that were read, and the missing ones that might be read instead if they appeared.
 * `headers` are those that the compiler listed, and `out` is the folder of its output. */
struct strings dependencies_of(const struct build_setup *setup, struct strings headers,
                               const char *out);
