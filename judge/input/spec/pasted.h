/* What copying from a statement does to a line of constraints. */
#pragma once

#include "input/spec/lexer.h"

/* The line's tokens after any bullet. NULL if the copy may have changed what the line means. */
const struct token *pasted_constraints(struct arena *arena, const struct token *line,
                                       struct error *error);
