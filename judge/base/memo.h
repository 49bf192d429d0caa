/* Many small values by their fingerprints, kept between calls in one file of the store. A damaged
 * or lost file only makes it empty. Threads may share it. */
#pragma once

#include "base/text.h"

#include <pthread.h>
#include <stdint.h>

struct memo_key {
    uint64_t owner; /* whose values can be forgotten together */
    uint64_t item;
};

struct memo_entry {
    struct memo_key key;
    struct bytes value;
    bool is_forgotten;
};

struct memo_entries {
    struct memo_entry *items;
    size_t count, capacity;
};

struct memo {
    struct arena *arena;
    const char *path;          /* or NULL */
    struct memo_entries found; /* in the file, by key */
    struct memo_entries used;  /* by this call */
    pthread_mutex_t lock;
};

struct memo *memo_open(struct arena *arena, const char *kind, uint64_t name);

/* Finds only what an earlier call saved. */
bool memo_find(struct memo *memo, struct memo_key key, struct bytes *value);
void memo_put(struct memo *memo, struct memo_key key, struct bytes value);
void memo_forget(struct memo *memo, uint64_t owner);

/* Keeps all that this call found or put, and up to 4 MiB of the rest. */
void memo_save(struct memo *memo);
