/* The import statements of a Python source. */
#pragma once

#include "base/text.h"

/* The dotted names that may be modules, with the leading dots of a relative import:
 * `from .a import b, c` gives ".a", ".a.b" and ".a.c". Comments and strings are passed over. */
struct strings python_imports(struct arena *arena, const char *source);

/* Whether the standard library has a top-level module of that name. */
bool python_is_standard_module(const char *name);
