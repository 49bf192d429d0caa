/* Reads the text of a description into the model. In the order in which data flows:
 *
 *     lexer               tokens, with one spelling for each sign
 *     parse_layout        nodes and variables
 *     parse_constraints   rules and sums, with parse_property, parse_expr, subscripts and pasted
 *     resolve             what only the whole description tells
 *     imply, ranges       what a generator needs to know in advance
 */
#pragma once

#include "input/spec/model.h"

/* As spec_parse, but bounds may be missing, so that it serves to read inputs and not to make them.
 */
struct spec *spec_parse_for_reading(struct arena *arena, const char *text, const char *name,
                                    struct strings where, struct error *error);
