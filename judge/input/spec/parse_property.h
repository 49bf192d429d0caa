/* Reads the constraints that are no comparisons: sets, alphabets, and calls such as sorted(a). */
#pragma once

#include "input/spec/parser.h"

/* Whether a call is next. */
bool parse_is_property(const struct parser *parser);
bool parse_property(struct parser *parser);

/* What follows "in". */
bool parse_set(struct parser *parser, int variable);

bool property_set_distinct(struct parser *parser, const int *variables, size_t count,
                           struct place place);
