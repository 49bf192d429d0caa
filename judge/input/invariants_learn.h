/* Learns the invariants of each field from examples that share a layout. */
#pragma once

#include "input/invariants.h"

/* Returns an array with an element for each field. It also readies examples[0] to be cut: a number
 * of vertices becomes a count, and the edges of a tree get a list of their own. */
const struct invariants *invariants_learn(struct arena *arena, struct parsed_input *examples,
                                          size_t count);
