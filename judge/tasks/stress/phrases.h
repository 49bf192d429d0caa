/* Finds the words that a problem is about, for generated strings to be made of. */
#pragma once

#include "base/text.h"

/* The words and lines of the samples, and what the sources have between quotes. Both are lists of
 * paths, and a file that cannot be read gives nothing. */
struct strings phrases_collect(struct arena *arena, struct strings samples, struct strings sources);
