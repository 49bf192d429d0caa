/* Unpacks a problem, a class or a student's work that came as one file. */
#pragma once

#include "base/text.h"
#include "base/units.h"

#define UNPACK_MAX_BYTES (2 * GIB)
enum { UNPACK_MAX_ENTRIES = 250000 };

/* The file's name without .zip, .tar.gz or the like; NULL if it has no such suffix. */
const char *unpack_stem(struct arena *arena, const char *path);

/* Returns a temporary folder with the archive's contents, or NULL. Nothing is written outside it,
 * and every link in it leads to something in it. */
const char *unpack(struct arena *arena, const char *path, struct error *error);

/* Unpacks into a folder that is empty or not yet there. Symbolic links are left out, since those of
 * a virtual environment lead anywhere. */
bool unpack_without_links(const char *path, const char *folder, int64_t max_bytes,
                          struct error *error);
