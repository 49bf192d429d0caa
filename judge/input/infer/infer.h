/* Guesses a description from examples. In the order in which data flows:
 *
 *     token_lines    divides each example into lines of tokens
 *     layout_infer   finds the cheapest pattern of rows that fits them all
 *     outline        writes that as the layout of a description, with names
 *     observe        reads the examples by it, and notes what each variable held
 *     bounds         writes the kinds and bounds that those values show
 *     habits         proposes orders, permutations and trees, and keeps what the checker confirms
 */
#pragma once

#include "input/infer/token_lines.h"
#include "input/spec/model.h"

/* As spec_infer, but for making one of the examples smaller and not for making new ones. Values may
 * fall below those seen, and every habit that holds is kept, however little speaks for it. */
const struct spec *spec_infer_for_shrinking(struct arena *arena, struct strings examples);

/* Only the layout, which is enough to read by. */
const struct spec *spec_infer_layout(struct arena *arena, const struct token_lines *example);
