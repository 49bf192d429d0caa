/* Changing a user's YAML file, and nothing else in it. */
#pragma once

#include "base/text.h"

struct document_change {
    const char *key, *value; /* a top-level key, and a scalar that needs no quotes */
};

struct document_changes {
    struct document_change *items;
    size_t count, capacity;
};

/* Sets each key's value on its line, or adds a line at the end. Comments, order and line ends stay.
 * A missing file starts as `new_text`. The file is replaced atomically, and only if it then reads
 * as before but for these keys. */
bool document_edit(const char *path, const char *new_text, struct document_changes changes,
                   struct error *error);
