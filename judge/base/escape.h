/* Keeps text from users and their programs as text. What these return is valid UTF-8 that a
 * terminal only prints: other bytes read `\r`, `\0`, `\x1b` or `\uFEFF`. Escaping twice changes
 * nothing more. */
#pragma once

#include "base/text.h"

#include <stdint.h>

/* With `keeps_lines`, newlines and tabs stay as they are. */
void escape_into(struct text *text, struct bytes raw, bool keeps_lines);

const char *escape_line(struct arena *arena, const char *string);
const char *escape_lines(struct arena *arena, const char *string);

/* The first lines of `raw`, escaped and each cut at `max_width` bytes, with a mark where more
 * follows. It has no last newline. */
const char *escape_excerpt(struct arena *arena, struct bytes raw, size_t max_lines,
                           size_t max_width);

/* One word that a shell reads back as `word`, quoted only where it must be. */
const char *escape_shell(struct arena *arena, const char *word);

/* Returns the length of the character that `raw` starts with, or 0 if it is not valid UTF-8. */
size_t utf8_decode(struct bytes raw, uint32_t *code_point);

/* The length of the longest prefix of whole characters that fits in `max_bytes`. */
size_t utf8_prefix_length(const char *string, size_t max_bytes);

/* The columns that an escaped line takes in a terminal. */
size_t utf8_width(const char *string);
