/* The mutants that need a build of their own: narrower types and smaller constants. */
#pragma once

#include "mutate/finder.h"

void declarations_search(struct finder *finder);
