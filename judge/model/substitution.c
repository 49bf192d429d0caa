/* Fills fields into a word. */
#include "model/substitution.h"

#include <string.h>

const char *substitution_fill(struct arena *arena, const char *word,
                              const struct substitution *fields, size_t count)
{
    struct text filled = {.arena = arena};
    while (*word) {
        size_t i = 0;
        while (i < count && !str_starts_with(word, fields[i].old)) i++;
        if (i == count) {
            text_add_bytes(&filled, word++, 1);
        } else {
            text_add(&filled, fields[i].with);
            word += strlen(fields[i].old);
        }
    }
    return text_string(&filled);
}
