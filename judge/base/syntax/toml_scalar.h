/* The words of TOML: keys, strings, numbers and dates. base/syntax/toml.c builds tables of them. */
#pragma once

#include "base/syntax/document.h"

struct toml_cursor {
    struct arena *arena;
    const char *path;
    const char *at; /* in valid UTF-8 that has no control byte but tab and LF, and ends with NUL */
    int line;
    struct error *error;
};

/* Sets "FILE:LINE: this is not valid TOML: CAUSE", and is false. */
bool toml_fail(const struct toml_cursor *cursor, const char *cause);

/* Passes over `word` if it comes next. */
bool toml_take(struct toml_cursor *cursor, const char *word);

/* One part of a dotted key. */
bool toml_read_key(struct toml_cursor *cursor, const char **key);

/* Sets the kind, text and `is_string` of the node. */
bool toml_read_scalar(struct toml_cursor *cursor, struct node *node);
