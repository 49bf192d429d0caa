/* Builds and copies explanations. */
#include "model/explanation.h"

#include <string.h>

struct explanation explanation_of_text(struct arena *arena, const char *lines)
{
    struct explanation explanation = {0};
    if (!*lines) return explanation;
    size_t length = strcspn(lines, "\n");
    explanation.headline = str_copy_bytes(arena, lines, length);
    if (lines[length])
        notes_add(arena, &explanation.notes, NOTE_DETAIL, str_copy(arena, lines + length + 1));
    return explanation;
}

struct explanation explanation_copy(struct arena *arena, const struct explanation *explanation)
{
    struct explanation copy = {.position = explanation->position,
                               .is_from_text = explanation->is_from_text};
    if (explanation->headline) copy.headline = str_copy(arena, explanation->headline);
    notes_extend(arena, &copy.notes, explanation->notes);
    LIST_EACH (note, copy.notes) {
        note->text = str_copy(arena, note->text);
        if (note->file) note->file = str_copy(arena, note->file);
        if (note->code) note->code = str_copy(arena, note->code);
        if (note->whole) note->whole = str_copy(arena, note->whole);
    }
    return copy;
}

bool explanation_is_empty(const struct explanation *explanation)
{
    return !explanation->headline && !explanation->notes.count;
}

void notes_add(struct arena *arena, struct notes *notes, enum note_kind kind, const char *text)
{
    if (text && *text) LIST_PUSH(arena, notes, (struct note){.kind = kind, .text = text});
}

void notes_extend(struct arena *arena, struct notes *notes, struct notes more)
{
    LIST_EACH (note, more) LIST_PUSH(arena, notes, *note);
}

const struct note *notes_find(struct notes notes, enum note_kind kind)
{
    LIST_EACH (note, notes)
        if (note->kind == kind) return note;
    return NULL;
}
