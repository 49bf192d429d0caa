/* Counts, cuts and compares the lines of a text. Only lines that are not blank count, and blank
 * ones stay with the line before them. Results point into the text, unless they take an arena. */
#pragma once

#include "base/text.h"

size_t lines_count(struct bytes text);

/* The first `count` lines, and what follows those. */
struct bytes lines_take(struct bytes text, size_t count);
struct bytes lines_skip(struct bytes text, size_t count);

/* What stands before and after a part of the text. */
struct bytes lines_before(struct bytes text, struct bytes part);
struct bytes lines_after(struct bytes text, struct bytes part);

/* The text without the white space that it starts with. */
struct bytes lines_skip_space(struct bytes text);

/* White space aside, whether the text starts with the tokens of `part`, or holds just those. */
bool lines_start_with(struct bytes text, struct bytes part);
bool lines_equal(struct bytes a, struct bytes b);

/* The text with its lines from `front` on moved before the others. */
struct bytes lines_rotate(struct arena *arena, struct bytes text, const char *front);
