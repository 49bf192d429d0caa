/* Reads lines of constraints into rules and properties. */
#pragma once

#include "input/spec/parser.h"

/* Whether the line holds constraints, and not layout. */
bool parse_is_constraint(const struct token *line);

bool parse_constraints(struct parser *parser, const struct token *line);
