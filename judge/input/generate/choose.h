/* Settles on a variable's next value. */
#pragma once

#include "input/generate/generator.h"

/* Sets it in the generator's values and adds it to the sums. Fails if the rules allow none that
 * is found quickly. */
bool choose_value(struct generator *generator, int variable);
