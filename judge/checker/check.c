/* Turns what was said of an output into an explanation. */
#include "checker/check.h"

struct explanation check_explain(struct arena *arena, const struct check *check)
{
    const char *message = *check->message ? check->message : "rejected with no message";
    struct explanation explanation = explanation_of_text(arena, message);
    explanation.position = check->position;
    notes_add(arena, &explanation.notes, NOTE_HINT, check->hint);
    return explanation;
}
