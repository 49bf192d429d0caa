/* Union-find. Each member holds its parent, and the root of a set holds itself, so
 * `parents[root] = other_root` joins two sets. */
#pragma once

#include "base/arena.h"

#include <stdint.h>

/* The numbers below `count`, each in a set of its own. */
int32_t *disjoint_sets_new(struct arena *arena, int32_t count);

/* The root of the member's set. */
int32_t disjoint_sets_find(int32_t *parents, int32_t member);
