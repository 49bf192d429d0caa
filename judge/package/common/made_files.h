/* Files that a loader makes in place of the package's own, which it must leave as they are. */
#pragma once

#include "model/problem.h"

/* Start one with `struct made_files files = {arena, .problem = problem};`. */
struct made_files {
    struct arena *arena;
    struct problem *problem;
    const char *folder; /* a temporary one that no solution reads, once it is needed */
    size_t count;
};

/* Returns the path of a new file that ends with `name`, or NULL. */
const char *made_files_write(struct made_files *files, const char *name, struct bytes contents,
                             struct error *error);

/* Adds the file's text, with LF in place of each CRLF. */
bool made_files_add_unix_text(struct text *text, const char *path, struct error *error);

/* Judged by its first 64 KiB. */
bool made_files_has_crlf(const char *path);
