/* The build cache: folders of build output, in builds/ of the store (base/store.h).
 *
 *     KEY          a manifest: its own hash, the folder's name and hash, and a stamp for each
 *                  file that the build read
 *     KEY-UNIQUE/  the output
 *
 * A folder is never changed once a manifest names it, and a manifest is replaced atomically, so
 * judges can share the cache with no lock. Whatever does not match its hash is simply missed. */
#pragma once

#include "base/text.h"

#include <stdint.h>
#include <time.h>

/* The folder of a sound entry whose dependencies are unchanged, or NULL. */
const char *cache_find(struct arena *arena, uint64_t key);

/* The time to give cache_store, taken before the build reads anything. */
struct timespec cache_clock(void);

/* Moves a folder in and returns its new place. Returns the folder itself, untouched, if the cache
 * cannot be written or a dependency changed since `started`. A dependency may be a missing file. */
const char *cache_store(struct arena *arena, uint64_t key, const char *folder,
                        struct strings dependencies, struct timespec started);

/* A hash of a file's size and time. */
uint64_t cache_stamp_of_status(const char *path);
