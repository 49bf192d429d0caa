/* Inputs that got no answer, although a file beside them looks like one. */
#pragma once

#include "base/diagnostics.h"

/* Warns of the first of `inputs` that is like one of the `files` which are not `used`.
 * It sorts `used`. */
void unpaired_warn(struct diagnostics *diagnostics, const char *folder, struct strings inputs,
                   struct strings files, struct strings used);
