/* Adds the rules that follow from the others, so that a generator which chooses one value at a
 * time leaves room for those to come: from 1 <= l < r <= n, that l < n and then that 2 <= n. */
#pragma once

#include "input/spec/model.h"

void spec_add_implied_rules(struct arena *arena, struct spec *spec);
