/* Tries each candidate at most once, and keeps it if it still fails. */
#include "input/shrink/shrinker.h"

#include "base/file.h"
#include "base/hash.h"

#include <search.h>
#include <string.h>

bool shrinker_has_time(const struct shrinker *shrinker)
{
    return clock_now_us() < shrinker->deadline_us;
}

static int compare_hashes(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(uint64_t));
}

bool shrinker_remember(struct shrinker *shrinker, const char *text)
{
    uint64_t hash = hash_string(0, text);
    if (tfind(&hash, &shrinker->tried, compare_hashes)) return false;
    uint64_t *kept = NEW(shrinker->arena, uint64_t);
    *kept = hash;
    return tsearch(kept, &shrinker->tried, compare_hashes) != NULL;
}

bool shrinker_offer(struct shrinker *shrinker, const struct cells *candidate)
{
    LOCAL_ARENA(arena);
    if (!shrinker_has_time(shrinker)) return false;
    const char *text = cells_text(&arena, candidate);
    if (!shrinker_remember(shrinker, text)) return false;
    struct error fault;
    if (shrinker->spec && !spec_check(shrinker->spec, bytes_of(text), &fault)) return false;
    if (!shrinker->try(text, shrinker->context)) return false;

    shrinker->input.cells.count = candidate->cells.count;
    memcpy(shrinker->input.cells.items, candidate->cells.items,
           candidate->cells.count * sizeof(struct cell));
    shrinker->text.length = 0;
    text_add(&shrinker->text, text);
    shrinker->accepted++;
    return true;
}

/* The hashes live in the arena. */
static void keep_hash(void *hash __attribute__((unused)))
{
}

void shrinker_close(struct shrinker *shrinker)
{
    tdestroy(shrinker->tried, keep_hash);
}
