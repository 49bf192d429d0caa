/* Lays each kind of note out. */
#include "report/explanation.h"

#include <string.h>

const char *const note_kind_names[NOTE_KIND_COUNT] = {
    [NOTE_DETAIL] = "detail",
    [NOTE_CAUSE] = "cause",
    [NOTE_TIME] = "time",
    [NOTE_MEMORY] = "memory",
    [NOTE_MISMATCH] = "mismatch",
    [NOTE_DIFF] = "diff",
    [NOTE_INPUT] = "input",
    [NOTE_OUTPUT] = "output",
    [NOTE_PARTIAL_OUTPUT] = "partial-output",
    [NOTE_ANSWER] = "answer",
    [NOTE_STDERR] = "stderr",
    [NOTE_TRANSCRIPT] = "transcript",
    [NOTE_TEST] = "test",
    [NOTE_TEST_INPUT] = "test-input",
    [NOTE_TEST_OUTPUT] = "test-output",
    [NOTE_TEST_ANSWER] = "test-answer",
    [NOTE_TEST_STDERR] = "test-stderr",
    [NOTE_HINT] = "hint",
    [NOTE_REMARK] = "remark",
    [NOTE_WARNING] = "warning",
    [NOTE_RERUN] = "rerun",
};

enum shape {
    SHAPE_PLAIN,
    SHAPE_PLACED,   /* a.cpp:3: TEXT */
    SHAPE_SHARE,    /* label: 92% at a.cpp:9, TEXT */
    SHAPE_HEADING,  /* TEXT: */
    SHAPE_SENTENCE, /* label: TEXT, with further lines aligned below the first */
    SHAPE_BLOCK,    /* label: TEXT, or several lines indented below the label */
    SHAPE_COLUMN,   /* label      | TEXT, in the columns of a NOTE_MISMATCH */
};

static const struct form {
    enum shape shape;
    const char *label;
} forms[NOTE_KIND_COUNT] = {
    [NOTE_CAUSE] = {.shape = SHAPE_PLACED},
    [NOTE_TIME] = {SHAPE_SHARE, "time"},
    [NOTE_MEMORY] = {SHAPE_SHARE, "memory"},
    [NOTE_INPUT] = {SHAPE_BLOCK, "input"},
    [NOTE_OUTPUT] = {SHAPE_BLOCK, "output"},
    [NOTE_PARTIAL_OUTPUT] = {SHAPE_BLOCK, "output so far"},
    [NOTE_ANSWER] = {SHAPE_BLOCK, "answer"},
    [NOTE_STDERR] = {SHAPE_BLOCK, "stderr"},
    [NOTE_TRANSCRIPT] = {SHAPE_BLOCK, "transcript (> solution, < interactor)"},
    [NOTE_TEST] = {.shape = SHAPE_HEADING},
    [NOTE_TEST_INPUT] = {SHAPE_COLUMN, "input"},
    [NOTE_TEST_OUTPUT] = {SHAPE_COLUMN, "output"},
    [NOTE_TEST_ANSWER] = {SHAPE_COLUMN, "answer"},
    [NOTE_TEST_STDERR] = {SHAPE_COLUMN, "stderr"},
    [NOTE_HINT] = {SHAPE_SENTENCE, "hint"},
    [NOTE_REMARK] = {SHAPE_SENTENCE, "note"},
    [NOTE_WARNING] = {SHAPE_SENTENCE, "warning"},
    [NOTE_RERUN] = {SHAPE_SENTENCE, "rerun"},
};

static void add_placed(struct text *text, const struct note *note)
{
    if (note->file)
        text_line(text, "%s:%lld: %s", note->file, (long long)note->line, note->text);
    else
        text_line(text, "%s", note->text);
}

static void add_share(struct text *text, const char *label, const struct note *note)
{
    text_line(text, "%s: ", label);
    if (note->share > 0) text_printf(text, "%.0f%% ", 100 * note->share);
    if (note->file) text_printf(text, "at %s:%lld, ", note->file, (long long)note->line);
    text_add(text, note->text);
}

static void add_sentence(struct text *text, const char *label, const char *lines)
{
    const char *line_break = str_format(text->arena, "\n%*s  ", (int)strlen(label), "");
    text_line(text, "%s: %s", label, str_replace(text->arena, lines, "\n", line_break));
}

static void add_block(struct text *text, const char *label, const char *lines)
{
    if (!strchr(lines, '\n')) {
        text_line(text, "%s: %s", label, lines);
        return;
    }
    text_line(text, "%s:", label);
    text_indent(text, "  ", lines);
}

static void add_column(struct text *text, const char *label, const char *lines)
{
    for (const char *row = *lines ? lines : "(empty)"; *row; label = "") {
        int length = (int)strcspn(row, "\n");
        text_line(text, "%-10s |%s%.*s", label, length ? " " : "", length, row);
        row += length + (row[length] == '\n');
    }
}

static void add_note(struct text *text, const struct note *note)
{
    const struct form *form = &forms[note->kind];
    switch (form->shape) {
    case SHAPE_PLAIN:
        text_line(text, "%s", note->text);
        break;
    case SHAPE_PLACED:
        add_placed(text, note);
        break;
    case SHAPE_SHARE:
        add_share(text, form->label, note);
        break;
    case SHAPE_HEADING:
        text_line(text, "%s:", note->text);
        break;
    case SHAPE_SENTENCE:
        add_sentence(text, form->label, note->text);
        break;
    case SHAPE_BLOCK:
        add_block(text, form->label, note->text);
        break;
    case SHAPE_COLUMN:
        add_column(text, form->label, note->text);
        break;
    }
}

const char *notes_text(struct arena *arena, struct notes notes)
{
    return explanation_text(arena, &(struct explanation){.notes = notes});
}

const char *explanation_text(struct arena *arena, const struct explanation *explanation)
{
    struct text text = {.arena = arena};
    if (explanation->headline) text_add(&text, explanation->headline);
    LIST_EACH (note, explanation->notes) add_note(&text, note);
    return text_string(&text);
}

const char *explanation_first_line(struct arena *arena, const struct explanation *explanation)
{
    if (explanation->headline) return explanation->headline;
    const char *lines = notes_text(arena, explanation->notes);
    return str_copy_bytes(arena, lines, strcspn(lines, "\n"));
}
