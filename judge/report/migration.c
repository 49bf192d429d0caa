/* Turns the text of an older report into explanations that are shown as the same text. */
#include "report/migration.h"

#include <string.h>

#define WARNING_LABEL "warning: "

static struct notes notes_of_pass(struct arena *arena, const char *message)
{
    struct notes notes = {0};
    struct strings lines = str_split(arena, message, "\n");
    LIST_EACH (line, lines) {
        if (str_starts_with(*line, WARNING_LABEL))
            notes_add(arena, &notes, NOTE_WARNING, *line + strlen(WARNING_LABEL));
        else
            notes_add(arena, &notes, NOTE_DETAIL, *line);
    }
    return notes;
}

void migrate_result(struct arena *arena, struct result *result, const char *message)
{
    if (!explanation_is_empty(&result->explanation)) return;
    if (!verdict_is_failure(result->verdict) && str_starts_with(message, WARNING_LABEL))
        result->explanation.notes = notes_of_pass(arena, message);
    else
        result->explanation = explanation_of_text(arena, message);
    result->explanation.is_from_text = true;
}

void migrate_change(struct arena *arena, struct change *change, const char *detail)
{
    if (!explanation_is_empty(&change->detail)) return;
    if (change->kind == CHANGE_OUTPUT && str_starts_with(detail, "---"))
        notes_add(arena, &change->detail.notes, NOTE_DIFF, detail);
    else
        change->detail = explanation_of_text(arena, detail);
    change->detail.is_from_text = true;
}

/* The message is "PATH: CAUSE; THE WAY OUT". */
static const char *cause_in(struct arena *arena, const char *message)
{
    const char *cause = strstr(message, ": ");
    if (!cause) return NULL;
    cause += strlen(": ");
    return str_copy_bytes(arena, cause, strcspn(cause, ";\n"));
}

/* For a report that says what was expected, but not whether it came about. */
static void infer_surprise(struct arena *arena, struct run *run)
{
    const char *verdict = verdict_name(run->verdict);
    if (strings_contain(str_split(arena, run->expected, " ,"), verdict)) return;
    strings_push(arena, &run->surprises,
                 str_format(arena, "got %s, expected %s", verdict, run->expected));
}

/* Such a note reads "CASE: FIGURES; up to FIGURE passes". */
static void add_cost(struct arena *arena, struct run *run, const char *note)
{
    if (!str_ends_with(note, " passes")) return;
    LIST_EACH (result, run->results) {
        if (result->verdict != VERDICT_AC || !str_starts_with(note, result->name)) continue;
        if (!str_starts_with(note + strlen(result->name), ": ")) continue;
        if (!strings_contain(result->costs, note)) strings_push(arena, &result->costs, note);
    }
}

void migrate_run(struct arena *arena, struct run *run, bool lists_surprises)
{
    if (run->expected && !lists_surprises) infer_surprise(arena, run);
    if (run->verdict == VERDICT_SKIP && run->message && !run->skip_cause)
        run->skip_cause = cause_in(arena, run->message);
    LIST_EACH (section, run->sections)
        LIST_EACH (note, section->notes) add_cost(arena, run, *note);
}
