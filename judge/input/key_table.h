/* Numbers 64-bit keys in the order in which they are first seen. A zeroed table is empty. */
#pragma once

#include "input/spec/expr.h"

struct key_table {
    struct key_entry *entries;
    size_t count, capacity;
    uint32_t generation; /* entries of any other are empty */
};

/* Returns the key's number, from 0. */
uint32_t key_table_number(struct arena *arena, struct key_table *table, uint64_t key);

/* Returns whether the key is new. */
bool key_table_add(struct arena *arena, struct key_table *table, uint64_t key);

/* In constant time, and keeping its memory. */
void key_table_clear(struct key_table *table);

/* Folds a value into a key that starts as 0. Different 64-bit values give different keys. */
uint64_t key_with(uint64_t key, wide value);
