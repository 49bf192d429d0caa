/* Adds outputs, transcripts and stderr to a case's notes, in brief or whole. */
#include "tasks/test/shown.h"

#include "base/escape.h"
#include "base/file.h"
#include "engine/copies.h"
#include "explain/evidence.h"

#include <stdatomic.h>

#define MAX_TOTAL_BYTES (64 * MIB)
enum { BRIEF_LINES = 20, BRIEF_WIDTH = 200, BRIEF_BYTES = 16 * 1024 };

static atomic_llong total_bytes;

static const char empty_output[] = "(empty)";

void shown_reset(void)
{
    total_bytes = 0;
}

static struct bytes output_of(const struct trial *trial, size_t max_bytes)
{
    return fd_read_at(trial->arena, worker_solution_output(trial->worker), 0, max_bytes);
}

void shown_in_brief(const struct trial *trial, struct notes *notes)
{
    if (verdict_is_failure(trial->verdict)) evidence_add(trial, notes);
    if (trial->verdict != VERDICT_RAN) return;
    const char *start =
        escape_excerpt(trial->arena, output_of(trial, BRIEF_BYTES), BRIEF_LINES, BRIEF_WIDTH);
    notes_add(trial->arena, notes, NOTE_OUTPUT, *start ? start : empty_output);
}

void shown_alone(const struct trial *trial, struct notes *notes)
{
    shown_in_brief(trial, notes);
    if (trial->verdict == VERDICT_AC)
        notes_add(trial->arena, notes, NOTE_TRANSCRIPT, trial->transcript);
}

/* `raw` is longer than the limit if there is more of it. */
static const char *whole_text(struct arena *arena, struct bytes raw)
{
    struct text text = {.arena = arena};
    bool is_cut = raw.length > COPY_MAX_BYTES;
    if (is_cut) raw.length = COPY_MAX_BYTES;
    if (raw.length && raw.data[raw.length - 1] == '\n') raw.length--;
    escape_into(&text, raw, true);
    if (is_cut) text_line(&text, "... (cut at %s)", show_size(COPY_MAX_BYTES).text);
    total_bytes += (long long)text.length;
    return text_string(&text);
}

/* In place of the excerpt of that kind, if there is one. */
static void put_text(struct arena *arena, struct notes *notes, enum note_kind kind,
                     const char *text)
{
    LIST_EACH (note, *notes) {
        if (note->kind != kind || !*text) continue;
        note->text = text;
        return;
    }
    notes_add(arena, notes, kind, text);
}

static void put_file(struct arena *arena, struct notes *notes, enum note_kind kind,
                     const char *path)
{
    if (!path) return;
    put_text(arena, notes, kind,
             whole_text(arena, file_read_head(arena, path, COPY_MAX_BYTES + 1)));
}

static void put_errors(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    const struct program *program = trial->program;
    const char *errors = whole_text(arena, trial->whole_errors);
    if (program->copy_path)
        errors = str_replace(arena, errors, program->copy_path, escape_line(arena, program->name));
    /* The end of a cut one holds the reason for a crash, and the excerpt has that. */
    if (trial->whole_errors.length > COPY_MAX_BYTES)
        notes_add(arena, notes, NOTE_STDERR, errors);
    else
        put_text(arena, notes, NOTE_STDERR, errors);
}

void shown_whole(const struct trial *trial, struct notes *notes)
{
    struct arena *arena = trial->arena;
    shown_alone(trial, notes);
    if (total_bytes > MAX_TOTAL_BYTES) {
        if (notes->count)
            notes_add(arena, notes, NOTE_REMARK, "shown in brief, as -v has shown 64 MiB already");
        return;
    }
    bool has_failed = verdict_is_failure(trial->verdict);
    bool has_ended = trial->verdict == VERDICT_WA || !has_failed;
    if (trial->transcript)
        put_text(arena, notes, NOTE_TRANSCRIPT, whole_text(arena, trial->whole_transcript));
    else if (trial->verdict != VERDICT_AC)
        put_text(arena, notes, has_ended ? NOTE_OUTPUT : NOTE_PARTIAL_OUTPUT,
                 whole_text(arena, output_of(trial, COPY_MAX_BYTES + 1)));
    if (trial->verdict == VERDICT_WA && !trial->transcript)
        put_file(arena, notes, NOTE_ANSWER, trial->test_case->answer_path);
    if (has_failed) put_file(arena, notes, NOTE_INPUT, trial->test_case->input_path);
    put_errors(trial, notes);
}
