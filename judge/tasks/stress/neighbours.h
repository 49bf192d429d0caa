/* Finds the generator or the brute force that a contestant keeps beside a solution. */
#pragma once

#include "base/text.h"

/* For a.cpp and the role "gen": the one source named a_gen.* or gen_a.*; or else the one named
 * gen.*, unless the folder holds other problems' sources. NULL if there is none; one that is there
 * but not plain to take is named in a notice, with the `option` that takes it. */
const char *neighbour_find(struct arena *arena, const char *source, const char *role,
                           const char *option);
