/* Turns an input into cells, by its description. */
#pragma once

#include "input/shrink/cells.h"
#include "input/shrink/fields.h"

/* Where something catches wrong edits, nearly everything may change. Where nothing does, what a
 * guess leaves in doubt is CELL_TEXT and in no list. It adds the letters that it meets to `fields`.
 * Fails if the input does not have the layout. */
bool cells_read(struct arena *arena, const struct spec *spec, struct field *fields,
                const char *input, bool has_validator, struct cells *cells);
