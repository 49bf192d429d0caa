/* Writes a zip of small files. The same entries give the same bytes. */
#pragma once

#include "base/text.h"

struct zip_entry {
    const char *name; /* in UTF-8 */
    struct bytes contents;
};

struct zip_entries {
    struct zip_entry *items;
    size_t count, capacity;
};

bool zip_write(struct text *out, struct zip_entries entries, struct error *error);
