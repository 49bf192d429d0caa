/* Writes a zip. The same entries give the same bytes. */
#pragma once

#include "base/file.h"

struct zip_entry {
    const char *name;      /* in UTF-8 */
    const char *copied;    /* the path that its bytes come from, or NULL */
    struct bytes contents; /* if it is no copy */
    bool is_executable;
};

struct zip_entries {
    struct zip_entry *items;
    size_t count, capacity;
};

/* All at once or not at all. */
bool zip_write(const char *path, struct zip_entries entries, enum write_mode mode,
               struct error *error);
