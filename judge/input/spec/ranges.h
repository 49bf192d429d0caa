/* Works out the range of each variable from all the rules. */
#pragma once

#include "input/spec/model.h"

/* Gives each variable the rules that name it, which is all that checking an input needs. */
void spec_attach_rules(struct arena *arena, struct spec *spec);

/* Fails if a variable is left with no value, or with no bound. */
bool spec_find_ranges(struct arena *arena, struct spec *spec, struct error *error);
