/* A hash table with open addressing. */
#include "input/key_table.h"

#include "base/random.h"

enum { FIRST_CAPACITY = 64 };

struct key_entry {
    uint64_t key;
    uint32_t number, generation; /* one more than the table's, so that zeroed entries are empty */
};

static bool is_taken(const struct key_table *table, const struct key_entry *entry)
{
    return entry->generation == table->generation + 1;
}

static struct key_entry *find(const struct key_table *table, uint64_t key)
{
    uint64_t state = key;
    size_t mask = table->capacity - 1, index = random_next(&state) & mask;
    while (is_taken(table, &table->entries[index]) && table->entries[index].key != key)
        index = (index + 1) & mask;
    return &table->entries[index];
}

static void grow(struct arena *arena, struct key_table *table)
{
    struct key_table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : FIRST_CAPACITY;
    table->entries = NEW_ARRAY(arena, struct key_entry, table->capacity);
    for (size_t i = 0; i < old.capacity; i++)
        if (is_taken(&old, &old.entries[i])) *find(table, old.entries[i].key) = old.entries[i];
}

uint32_t key_table_number(struct arena *arena, struct key_table *table, uint64_t key)
{
    if (table->count * 2 >= table->capacity) grow(arena, table);
    struct key_entry *entry = find(table, key);
    if (!is_taken(table, entry))
        *entry = (struct key_entry){key, (uint32_t)table->count++, table->generation + 1};
    return entry->number;
}

bool key_table_add(struct arena *arena, struct key_table *table, uint64_t key)
{
    size_t count = table->count;
    return key_table_number(arena, table, key) == count;
}

void key_table_clear(struct key_table *table)
{
    table->count = 0;
    table->generation++;
}

uint64_t key_with(uint64_t key, wide value)
{
    uint64_t high = (uint64_t)(value >> 64);
    uint64_t state = random_next(&key) + random_next(&high) + (uint64_t)value;
    return random_next(&state);
}
