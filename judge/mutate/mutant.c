/* Names a mutant's change, and makes it. */
#include "mutate/mutant.h"

#include <string.h>

const char *mutation_name(enum mutation mutation)
{
    static const char *const names[] = {
        [MUTATION_NARROW] = "a narrower type",
        [MUTATION_BOUNDARY] = "a comparison that differs on equal values",
        [MUTATION_OFF_BY_ONE] = "a bound off by one",
        [MUTATION_MODULUS] = "a dropped modulus",
        [MUTATION_BRANCH] = "a dropped branch",
        [MUTATION_RESET] = "a dropped reset",
        [MUTATION_CONDITION] = "a dropped part of a condition",
        [MUTATION_CONSTANT] = "a constant that is too small",
        [MUTATION_FUNCTION] = "a wrong or dropped function",
        [MUTATION_STATEMENT] = "a dropped statement",
        [MUTATION_SIGN] = "a wrong sign",
        [MUTATION_TRAP] = "a crash",
    };
    return names[mutation];
}

const char *mutant_apply(struct arena *arena, const char *source, const struct mutant *mutant,
                         struct span span)
{
    struct text text = {.arena = arena};
    size_t done = span.start;
    LIST_EACH (edit, mutant->edits) {
        if (edit->span.start < done || edit->span.end > span.end) continue;
        text_add_bytes(&text, source + done, edit->span.start - done);
        text_add(&text, edit->with);
        done = edit->span.end;
    }
    text_add_bytes(&text, source + done, span.end - done);
    return text_string(&text);
}

struct changed_lines mutant_changed_lines(struct arena *arena, const char *source,
                                          const struct mutant *mutant)
{
    struct span lines = mutant->edits.items[0].span;
    while (lines.start && source[lines.start - 1] != '\n') lines.start--;
    lines.end += strcspn(source + lines.end, "\n");
    const char *before = str_copy_bytes(arena, source + lines.start, lines.end - lines.start);
    return (struct changed_lines){str_trim(arena, before),
                                  str_trim(arena, mutant_apply(arena, source, mutant, lines))};
}
