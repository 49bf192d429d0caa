/* Reads lines of tokens by a layout, and says whether they fit it. */
#include "input/infer/layout.h"

#include "base/units.h"

#include <ctype.h>
#include <string.h>

struct layout layout_free_form(void)
{
    struct layout_step anything = {.rows.kind = EXTENT_FREE, .width.kind = EXTENT_FREE};
    return (struct layout){.step_count = 1, .steps = {anything}};
}

/* The index of the row's key, or key_count if it is new. */
static int layout_step_key(const struct layout_step *step, const struct token_line *line)
{
    for (int key = 0; key < step->key_count; key++)
        if (str_equal(token_line_first(step->keys[key]), token_line_first(line))) return key;
    return step->key_count;
}

int layout_step_slot_count(const struct layout_step *step)
{
    if (!layout_step_is_single_row(step) || step->width.kind == EXTENT_COUNTED) return 0;
    return layout_step_is_header(step) ? step->width.plus : 1;
}

/* Of a fixed or counted extent. It is negative if the slot holds no count. */
static int64_t extent_size(const struct layout_extent *extent, const struct layout_cursor *cursor)
{
    if (extent->kind == EXTENT_FIXED) return extent->plus;
    int64_t count = cursor->slots[extent->slot];
    if (count < 0 || count > INT32_MAX) return -1;
    return extent->times * count + extent->plus;
}

static void note_size(struct layout_extent *extent, int64_t size)
{
    extent->least = extent->most ? smaller(extent->least, size) : size;
    extent->most = larger(extent->most, size);
}

/* A key is one character, or a word such as "add". */
static bool keyed_row_fits(struct layout_step *step, const struct token_line *line)
{
    int key = layout_step_key(step, line);
    if (key < step->key_count) return step->keys[key]->tokens.count == line->tokens.count;
    if (key == LAYOUT_MAX_KEYS || line->tokens.count > LAYOUT_MAX_RECORD_TOKENS) return false;
    step->keys[step->key_count++] = line;
    const char *token = token_line_first(line);
    return !token[1] || isalpha((unsigned char)token[0]);
}

/* How many tokens or letters the row has after any prefix, or -1 if it is not one of letters. */
static int64_t row_width(const struct layout_step *step, const struct token_line *line)
{
    size_t tokens = line->tokens.count;
    if (step->width.kind == EXTENT_PREFIXED) tokens--;
    if (!step->of_letters) return (int64_t)tokens;
    if (tokens != 1) return -1;
    return (int64_t)strlen(line->tokens.items[line->tokens.count - 1]);
}

static bool row_fits(struct layout_step *step, const struct token_line *line,
                     const struct layout_cursor *cursor)
{
    int64_t width = row_width(step, line);
    if (width < 0) return false;
    note_size(&step->width, width);
    switch (step->width.kind) {
    case EXTENT_FIXED:
        if (width != step->width.plus) return false;
        /* A lone token that is no number is a row of letters. */
        return width > 1 || token_is_number(token_line_first(line));
    case EXTENT_COUNTED:
        return width == extent_size(&step->width, cursor);
    case EXTENT_PREFIXED:
        return width == token_as_count(token_line_first(line));
    case EXTENT_KEYED:
        return keyed_row_fits(step, line);
    case EXTENT_FREE:
        break;
    }
    return true;
}

static void fill_slots(const struct layout_step *step, const struct token_line *line,
                       struct layout_cursor *cursor)
{
    bool is_header = layout_step_is_header(step);
    for (int i = 0; i < layout_step_slot_count(step); i++)
        cursor->slots[step->first_slot + i] =
            is_header ? token_as_count(line->tokens.items[i]) : row_width(step, line);
}

bool layout_read_step(struct layout_step *step, const struct token_lines *lines,
                      struct layout_cursor *cursor)
{
    /* An empty array is a blank line, and those are left out. */
    if (step->width.kind == EXTENT_COUNTED && extent_size(&step->width, cursor) == 0) return true;

    int64_t lines_left = (int64_t)(lines->count - cursor->line);
    int64_t rows = step->rows.kind == EXTENT_FREE ? lines_left : extent_size(&step->rows, cursor);
    if (rows < 0 || rows > lines_left) return false;
    note_size(&step->rows, rows);
    for (int64_t row = 0; row < rows; row++) {
        const struct token_line *line = &lines->items[cursor->line++];
        if (!row_fits(step, line, cursor)) return false;
        fill_slots(step, line, cursor);
    }
    return true;
}

bool layout_read_test(struct layout *layout, const struct token_lines *lines,
                      struct layout_cursor *cursor)
{
    for (int i = 0; i < layout->step_count; i++)
        if (!layout_read_step(&layout->steps[i], lines, cursor)) return false;
    return true;
}

int64_t layout_start(const struct layout *layout, const struct token_lines *lines,
                     struct layout_cursor *cursor)
{
    *cursor = (struct layout_cursor){.line = layout->has_tests ? 1 : 0};
    if (!layout->has_tests) return 1;
    if (!lines->count || lines->items[0].tokens.count != 1) return -1;
    int64_t tests = token_as_count(token_line_first(&lines->items[0]));
    return tests < (int64_t)lines->count ? tests : -1;
}
