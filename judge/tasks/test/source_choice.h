/* Which solution is meant when none is named. */
#pragma once

#include "base/text.h"

/* Gives empty operands a SOURCE, and says which: the one that was saved last in the working folder
 * or else in its solutions/, leaving out generators, checkers and the like. */
bool source_choose(struct arena *arena, struct strings *operands, struct error *error);
