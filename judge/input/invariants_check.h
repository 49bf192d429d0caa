/* Compares an input with invariants. */
#pragma once

#include "input/invariants.h"

/* Takes away the flags and markers that the input goes against, and adds the letters it uses. */
void invariants_weaken(struct invariants *fields, const struct parsed_input *input);

/* Whether the input keeps every flag, marker and minimum. */
bool invariants_hold(const struct invariants *fields, const struct parsed_input *input);
