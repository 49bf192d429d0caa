/* Chooses counts and lengths. */
#pragma once

#include "input/generate/generator.h"

/* Leaves out of the range what would overdraw a sum, with the terms that are still to come. */
struct range sizes_fit_sums(struct generator *generator, int variable, struct range range);

wide sizes_choose(struct generator *generator, int variable, struct range range);
