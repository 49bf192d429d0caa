/* Writes an input by going through the layout. */
#pragma once

#include "input/generate/generator.h"

/* Fails if the generator's effort runs out, or the input grows too large. */
bool walk_layout(struct generator *generator);
