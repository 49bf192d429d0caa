/* What the judge keeps between calls, under $XDG_CACHE_HOME/judge. Each kind of thing has a folder,
 * and in it a file is named by the fingerprint of all that made it, so none is ever stale. Files
 * are written atomically, so judges share the store without waiting for each other. Any of it may
 * be removed, and base/store_limit.h does so to keep it within its size. */
#pragma once

#include "base/text.h"

#include <stdint.h>

struct store {
    struct arena *arena; /* for paths */
    const char *folder;
};

/* The real path of the whole store, or NULL if the user has no home. */
const char *store_root(struct arena *arena);

/* Makes the folder of that kind; where it cannot be written, a scratch folder stands in. */
bool store_open(struct arena *arena, const char *kind, struct store *store, struct error *error);

/* Where the file of that key is or belongs. Marks it as used, and holds it until the call ends. */
const char *store_path(const struct store *store, uint64_t key);

/* Removes what has long been idle of its kind, counts what was written, and makes room if need be.
 */
void store_prune(const struct store *store);

/* Lets go of all that this call holds, and then does the same. */
void store_close(void);
