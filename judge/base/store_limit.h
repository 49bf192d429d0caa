/* Keeps the store within the configured size, by removing what was used longest ago.
 *
 *     ROOT/holds   an empty file. A judge read-locks one byte of it for each key that it uses, and
 *                  an entry is removed only under the write lock of its byte.
 *     ROOT/size    the bytes that the last survey found plus those added since, and its time
 *
 * So a call that adds nothing pays one lock for each entry, and the store is surveyed only when it
 * is full, or once a day. `root` is what store_root returns. Any thread may call these. */
#pragma once

#include <stdint.h>

enum { STORE_MAX_IDLE_DAYS = 14 };

/* No judge removes the entries whose names start with this key, until this one ends or releases. */
void store_limit_hold(const char *root, uint64_t key);
void store_limit_release(void);

/* Notes a file or folder that has been added to the store, or is about to be. */
void store_limit_expect(const char *path);

/* Of one kind's folder, without waiting for the next survey. */
void store_limit_remove_idle(const char *root, const char *folder);

/* Counts the expected entries that have come, and makes room. Does nothing if `root` is NULL. */
void store_limit_enforce(const char *root);
