/* A table with open addressing that is never more than half full. */
#include "tasks/stress/seen.h"

enum { TABLE_SIZE = 2 * SEEN_MAX_INPUTS };

struct seen_input {
    uint64_t hash; /* odd, or 0 in a free place */
    int64_t seed;
};

bool seen_earlier(struct arena *arena, struct seen_inputs *seen, uint64_t hash, int64_t seed)
{
    if (!seen->table) seen->table = NEW_ARRAY(arena, struct seen_input, TABLE_SIZE);
    size_t place = (hash >> 1) % TABLE_SIZE;
    hash |= 1;
    while (seen->table[place].hash && seen->table[place].hash != hash)
        place = (place + 1) % TABLE_SIZE;

    struct seen_input *entry = &seen->table[place];
    if (entry->hash && entry->seed < seed) return true;
    if (!entry->hash && seen->count == SEEN_MAX_INPUTS) return false;
    if (!entry->hash) seen->count++;
    *entry = (struct seen_input){hash, seed};
    return false;
}
