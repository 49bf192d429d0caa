/* The file is a hash of the rest, and then each entry's key, length and value. */
#include "base/memo.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/store.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_BYTES = 256 * 1024 * 1024, MAX_UNUSED_BYTES = 4 * 1024 * 1024 };

struct entry_head {
    struct memo_key key;
    uint64_t length;
};

static int compare_by_key(const void *a, const void *b)
{
    const struct memo_key *x = &((const struct memo_entry *)a)->key;
    const struct memo_key *y = &((const struct memo_entry *)b)->key;
    if (x->owner != y->owner) return x->owner < y->owner ? -1 : 1;
    return (x->item > y->item) - (x->item < y->item);
}

static struct memo_entry *entry_in(struct memo_entries sorted, struct memo_key key)
{
    struct memo_entry wanted = {.key = key};
    if (!sorted.count) return NULL;
    return bsearch(&wanted, sorted.items, sorted.count, sizeof wanted, compare_by_key);
}

static void load(struct memo *memo, struct bytes file)
{
    uint64_t hash;
    if (file.length < sizeof hash) return;
    memcpy(&hash, file.data, sizeof hash);
    const char *at = file.data + sizeof hash, *end = file.data + file.length;
    if (hash != hash_bytes(0, at, (size_t)(end - at))) return;
    for (struct entry_head head; (size_t)(end - at) >= sizeof head; at += head.length) {
        memcpy(&head, at, sizeof head);
        at += sizeof head;
        if (head.length > (size_t)(end - at)) break;
        LIST_PUSH(memo->arena, &memo->found,
                  (struct memo_entry){head.key, .value = {at, head.length}});
    }
    LIST_SORT(&memo->found, compare_by_key);
}

struct memo *memo_open(struct arena *arena, const char *kind, uint64_t name)
{
    struct memo *memo = NEW(arena, struct memo);
    *memo = (struct memo){.arena = arena, .lock = PTHREAD_MUTEX_INITIALIZER};
    struct store store;
    struct error ignored;
    if (!store_open(arena, kind, &store, &ignored)) return memo;
    memo->path = store_path(&store, name);
    struct bytes file;
    if (file_read(arena, memo->path, MAX_FILE_BYTES, &file, &ignored)) load(memo, file);
    return memo;
}

static void use(struct memo *memo, struct memo_entry entry)
{
    pthread_mutex_lock(&memo->lock);
    LIST_PUSH(memo->arena, &memo->used, entry);
    pthread_mutex_unlock(&memo->lock);
}

bool memo_find(struct memo *memo, struct memo_key key, struct bytes *value)
{
    const struct memo_entry *entry = entry_in(memo->found, key);
    if (!entry || entry->is_forgotten) return false;
    use(memo, *entry);
    *value = entry->value;
    return true;
}

void memo_put(struct memo *memo, struct memo_key key, struct bytes value)
{
    value.data = str_copy_bytes(memo->arena, value.data, value.length);
    use(memo, (struct memo_entry){key, .value = value});
}

void memo_forget(struct memo *memo, uint64_t owner)
{
    pthread_mutex_lock(&memo->lock);
    LIST_EACH (entry, memo->found) entry->is_forgotten |= entry->key.owner == owner;
    LIST_EACH (entry, memo->used) entry->is_forgotten |= entry->key.owner == owner;
    pthread_mutex_unlock(&memo->lock);
}

static void add_entry(struct text *file, const struct memo_entry *entry)
{
    if (entry->is_forgotten) return;
    struct entry_head head = {entry->key, entry->value.length};
    text_add_bytes(file, (const char *)&head, sizeof head);
    text_add_bytes(file, entry->value.data, entry->value.length);
}

void memo_save(struct memo *memo)
{
    if (!memo->path) return;
    LOCAL_ARENA(arena);
    uint64_t hash = 0;
    struct text file = {.arena = &arena};
    text_add_bytes(&file, (const char *)&hash, sizeof hash);
    LIST_SORT(&memo->used, compare_by_key);
    LIST_EACH (entry, memo->used) add_entry(&file, entry);
    size_t most_bytes = file.length + MAX_UNUSED_BYTES;
    LIST_EACH (entry, memo->found)
        if (file.length < most_bytes && !entry_in(memo->used, entry->key)) add_entry(&file, entry);

    hash = hash_bytes(0, file.data + sizeof hash, file.length - sizeof hash);
    memcpy(file.data, &hash, sizeof hash);
    struct error ignored;
    file_write(memo->path, (struct bytes){file.data, file.length}, WRITE_REPLACE, &ignored);
}
