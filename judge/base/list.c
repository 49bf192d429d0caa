/* Grows and sorts lists. */
#include "base/list.h"

#include <stdlib.h>
#include <string.h>

void *list_make_room(struct arena *arena, void *items, size_t count, size_t *capacity, size_t size)
{
    if (items && count < *capacity) return items;
    *capacity = count ? 2 * count : 4;
    void *larger = arena_alloc(arena, *capacity, size);
    return items ? memcpy(larger, items, count * size) : larger;
}

void list_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *))
{
    if (count > 1) qsort(items, count, size, compare);
}

void strings_push(struct arena *arena, struct strings *list, const char *string)
{
    LIST_PUSH(arena, list, string);
}

void strings_extend(struct arena *arena, struct strings *list, struct strings more)
{
    LIST_EACH (string, more) strings_push(arena, list, *string);
}

bool strings_contain(struct strings list, const char *string)
{
    LIST_EACH (item, list)
        if (strcmp(*item, string) == 0) return true;
    return false;
}
