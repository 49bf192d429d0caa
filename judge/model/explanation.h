/* Why a result is what it is, as data. Only report/ turns it into lines. All text is escaped. */
#pragma once

#include "base/text.h"

#include <stdint.h>

enum note_kind {
    NOTE_DETAIL,   /* lines to show as they are, such as the rest of a checker's words */
    NOTE_CAUSE,    /* a fault at a file and line of the source */
    NOTE_TIME,     /* a line of the source, with its share of the time */
    NOTE_MEMORY,   /* the same for memory; the line or the share may be unknown */
    NOTE_MISMATCH, /* the answer and the output, side by side */
    NOTE_DIFF,     /* from `diff -u` */
    NOTE_INPUT,    /* this and the next five are excerpts */
    NOTE_OUTPUT,
    NOTE_PARTIAL_OUTPUT, /* of a solution that did not end cleanly */
    NOTE_ANSWER,
    NOTE_STDERR,
    NOTE_TRANSCRIPT,
    NOTE_TEST,       /* which test of many fails; `line` is where it starts in the input */
    NOTE_TEST_INPUT, /* this and the next three are excerpts of that test alone */
    NOTE_TEST_OUTPUT,
    NOTE_TEST_ANSWER,
    NOTE_TEST_STDERR,
    NOTE_HINT,    /* a likely cause, or the way out */
    NOTE_REMARK,  /* a fact about the case that may matter */
    NOTE_WARNING, /* on a pass: why it may fail elsewhere */
    NOTE_RERUN,   /* the command that runs the case alone */
    NOTE_KIND_COUNT,
};

struct note {
    enum note_kind kind;
    const char *text;
    const char *file;  /* or NULL */
    int64_t line;      /* or 0 */
    double share;      /* from 0 to 1, or 0 */
    const char *code;  /* what that line of the source says, or NULL */
    const char *whole; /* of a small file that `text` is only the start of, or NULL */
};

struct notes {
    struct note *items;
    size_t count, capacity;
};

/* Of the first difference in an output. Each counts from 1, and is 0 where it is not known. */
struct position {
    int64_t line, token;
};

/* Zeroed, it says nothing. */
struct explanation {
    const char *headline; /* one line, or NULL; every failure has one */
    struct position position;
    struct notes notes; /* in the order in which they are shown */
    bool is_from_text;  /* its parts were guessed from an older report's, and are not saved */
};

/* Text from elsewhere, such as a checker's or an error's: its first line is the headline. */
struct explanation explanation_of_text(struct arena *arena, const char *lines);

struct explanation explanation_copy(struct arena *arena, const struct explanation *explanation);
bool explanation_is_empty(const struct explanation *explanation);

/* Adds nothing if the text is NULL or empty. The text is not copied. */
void notes_add(struct arena *arena, struct notes *notes, enum note_kind kind, const char *text);
void notes_extend(struct arena *arena, struct notes *notes, struct notes more);

/* The first of that kind, or NULL. */
const struct note *notes_find(struct notes notes, enum note_kind kind);
