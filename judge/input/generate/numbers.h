/* Chooses a number that is no size, by the scale and the shape. */
#pragma once

#include "input/generate/generator.h"

/* The part of the range that the scale draws from, which has at least `least` values if it can. */
struct range numbers_window(const struct generator *generator, int variable, struct range range,
                            wide least);

wide numbers_choose(struct generator *generator, int variable, struct range range);

/* Whether a rule keeps the variable at or below another of the same row, as the l of "l r". */
bool numbers_starts_range(const struct spec *spec, int variable);
