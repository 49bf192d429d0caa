/* A binary search that asks few questions when its first guess is good. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The least value above `low` that holds, given that `high` does. */
size_t gallop_search(bool (*holds)(size_t value, void *context), void *context, size_t low,
                     size_t high, size_t guess);
