/* A description as a Python function, for embedded/spec_validator.py to call. */
#pragma once

#include "base/text.h"
#include "input/spec.h"

/* Adds `def NAME(reader)`, which refuses what spec_check or spec_check_spacing would. Returns NULL,
 * or else the part of the description that it cannot translate; the text is then of no use. */
const char *spec_script_add(struct text *out, const struct spec *spec, const char *name);
