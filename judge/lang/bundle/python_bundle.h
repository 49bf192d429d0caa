/* Makes one file of a Python 3 source and its modules. */
#pragma once

#include "lang/lines.h"
#include "lang/source/python_modules.h"

/* Each file stays a module of its own, with its name and line numbers. Adds their lines to
 * `lines`. */
bool python_bundle(struct arena *arena, const char *source_path,
                   const struct python_modules *modules, struct bytes *bundle,
                   struct code_lines *lines, struct error *error);
