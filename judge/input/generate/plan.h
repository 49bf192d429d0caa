/* Settles a whole run at once, where its values depend on each other. */
#pragma once

#include "input/generate/generator.h"

/* At the first position of a run, in which the variable may take the range. It leaves the plan's
 * values NULL if they can be chosen one by one. */
void plan_run(struct generator *generator, int variable, struct range range);

/* Gives the plan room for the run's values, and returns them. */
wide *plan_make_room(struct generator *generator, int variable, int64_t count);

void plan_shuffle(struct generator *generator, wide *values, int64_t count);
