/* The format of an input, and how to read lines by it. A layout is a run of steps, each so many
 * rows of so many tokens or letters. "So many" may be a number that was read earlier, and kept in
 * a slot:
 *
 *     3 2        1 row of 2 tokens, which fill slots 0 and 1
 *     7 1 4      1 row of (slot 0) tokens
 *     1 3        (slot 1) rows of 2 tokens
 *     2 2
 */
#pragma once

#include "input/infer/token_lines.h"

enum {
    LAYOUT_MAX_STEPS = 8,
    LAYOUT_MAX_SLOTS = 12,
    LAYOUT_MAX_RECORD_TOKENS = 8, /* in a row of fixed or keyed width */
    LAYOUT_MAX_KEYS = 6,
};

enum layout_extent_kind {
    EXTENT_FIXED,    /* `plus` */
    EXTENT_COUNTED,  /* `times` * the slot + `plus` */
    EXTENT_FREE,     /* all that there is */
    EXTENT_PREFIXED, /* as many as the row's first token says */
    EXTENT_KEYED,    /* as many as other rows with the same key, which is the first token */
};

/* How many rows a step has, or how wide each is. */
struct layout_extent {
    enum layout_extent_kind kind;
    int slot, times, plus;
    int64_t least, most; /* of the sizes read so far */
};

struct layout_step {
    struct layout_extent rows, width; /* a fixed number of rows is always 1 */
    bool of_letters;                  /* a row is one token, and its width counts the letters */
    int first_slot;                   /* of those that it fills */
    int key_count;
    const struct token_line *keys[LAYOUT_MAX_KEYS]; /* the first row with each key */
};

struct layout {
    bool has_tests; /* the first line says how often the steps are repeated */
    int step_count, slot_count;
    struct layout_step steps[LAYOUT_MAX_STEPS];
};

/* How far an input has been read. */
struct layout_cursor {
    size_t line;
    int64_t slots[LAYOUT_MAX_SLOTS]; /* negative for what can be no count */
};

/* Any rows of any tokens: it fits every input. */
struct layout layout_free_form(void);

/* Sets the cursor to the first test. Returns the number of tests, or a negative one if the first
 * line should hold that and does not. */
int64_t layout_start(const struct layout *layout, const struct token_lines *lines,
                     struct layout_cursor *cursor);

/* These move the cursor past one step or one test, and fail at the first row that does not fit.
 * They note in each step the sizes and keys that they meet. */
bool layout_read_step(struct layout_step *step, const struct token_lines *lines,
                      struct layout_cursor *cursor);
bool layout_read_test(struct layout *layout, const struct token_lines *lines,
                      struct layout_cursor *cursor);

/* A header fills a slot with each token, and a single row of open width fills one with that. */
int layout_step_slot_count(const struct layout_step *step);

static inline bool layout_step_is_single_row(const struct layout_step *step)
{
    return step->rows.kind == EXTENT_FIXED;
}

/* One row of a fixed number of tokens, such as "n m". */
static inline bool layout_step_is_header(const struct layout_step *step)
{
    return layout_step_is_single_row(step) && step->width.kind == EXTENT_FIXED;
}

/* Rows of tokens whose widths nothing explains. */
static inline bool layout_step_is_ragged(const struct layout_step *step)
{
    return !layout_step_is_single_row(step) && step->width.kind == EXTENT_FREE && !step->of_letters;
}
