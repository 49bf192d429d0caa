/* A package's constants, in the files that it adds to every solution. */
#pragma once

#include "model/program.h"

/* Points the overlays at a copy with the constants filled in, so that those reach the included
 * files and not a contestant's own source. */
bool constants_fill_overlays(struct arena *arena, struct source *additions, struct error *error);
