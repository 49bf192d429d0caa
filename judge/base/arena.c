/* Hands out memory from a chain of blocks. */
#include "base/arena.h"

#include "base/error.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer each allocation is a block of its own, so that overruns are seen. */
#ifdef __SANITIZE_ADDRESS__
enum { BLOCK_BYTES = 0, ALIGNMENT = 1 };
#else
enum { BLOCK_BYTES = 32 * 1024, ALIGNMENT = _Alignof(max_align_t) };
#endif

struct arena_block {
    struct arena_block *older;
    size_t used, capacity;
    _Alignas(max_align_t) char bytes[];
};

static void add_block(struct arena *arena, size_t needed)
{
    size_t capacity = needed > BLOCK_BYTES ? needed : BLOCK_BYTES;
    struct arena_block *block = malloc(sizeof *block + capacity);
    if (!block) die("out of memory");
    *block = (struct arena_block){.older = arena->newest, .capacity = capacity};
    arena->newest = block;
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2) die("out of memory");
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;

    pthread_mutex_lock(&arena->lock);
    if (!arena->newest || arena->newest->capacity - arena->newest->used < bytes)
        add_block(arena, bytes);
    char *memory = arena->newest->bytes + arena->newest->used;
    arena->newest->used += bytes;
    pthread_mutex_unlock(&arena->lock);
    return memset(memory, 0, bytes);
}

void arena_release(struct arena *arena)
{
    while (arena->newest) {
        struct arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
