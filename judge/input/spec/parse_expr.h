/* Reads arithmetic, with numbers as statements print them. */
#pragma once

#include "input/spec/parser.h"

/* These return NULL on failure. */
const struct expr *parse_expr(struct parser *parser);

/* One that stands among others with commas between, so that 1,200 is two numbers. */
const struct expr *parse_listed_expr(struct parser *parser);

/* A listed expression that must be a whole number within the range. */
bool parse_constant(struct parser *parser, struct range range, wide *value);

/* Whether the token opens round brackets that hold a comparison. */
bool parse_opens_comparison(const struct token *token);
