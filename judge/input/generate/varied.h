/* SHAPE_VARIED: each variable takes a shape and a magnitude of its own. The other shapes treat all
 * alike, and so never make heavy items for a light bag, or few queries on a long list. */
#pragma once

#include "input/generate/generator.h"

/* The shape of the variable's values, which is the generator's own unless that is SHAPE_VARIED. */
enum input_shape varied_shape(const struct generator *generator, int variable);

/* The part of the range that the variable keeps to throughout a test. */
struct range varied_window(const struct generator *generator, int variable, struct range range);

/* The value, or a round number near it if the variable has that habit. */
wide varied_round(struct generator *generator, int variable, wide value, struct range range);

/* The range's highest, or a count of any lower magnitude. */
wide varied_size(struct generator *generator, struct range range);
