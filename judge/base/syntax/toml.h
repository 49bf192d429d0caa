/* A TOML 1.0 file, read into the tree of base/syntax/document.h.
 *
 * Tables are maps and arrays are lists. An integer's text is decimal, a float's has no `_`, and
 * that of a boolean or a date is as written. Only a string has `is_string`. */
#pragma once

#include "base/syntax/document.h"

#define TOML_MAX_BYTES MIB
enum { TOML_MAX_KEYS = 1000 }; /* in one table; DOCUMENT_MAX_DEPTH holds too */

/* Returns NULL on failure. Unlike TOML, it skips a byte order mark, refuses a NUL in a string, and
 * does not ask whether a date is in the calendar. */
const struct node *toml_parse_file(struct arena *arena, const char *path, struct error *error);
