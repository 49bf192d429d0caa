/* Turns lines of tokens into a parsed input, by a layout that fits them. */
#pragma once

#include "input/parsed_input.h"

/* With a validator to catch wrong edits, nearly everything may change. With none, what the layout
 * leaves in doubt is CELL_TEXT and in no list. The result points into the layout and the lines. */
struct parsed_input parse_by_layout(struct arena *arena, const struct layout *layout,
                                    const struct token_lines *lines, bool has_validator);
