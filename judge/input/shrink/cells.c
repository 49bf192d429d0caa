/* Copies and prints the cells of an input, and measures its lists. */
#include "input/shrink/cells.h"

#include "base/units.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

struct cells cells_copy(struct arena *arena, const struct cells *input)
{
    struct cells copy = *input;
    copy.cells.items = NEW_ARRAY(arena, struct cell, input->cells.count);
    memcpy(copy.cells.items, input->cells.items, input->cells.count * sizeof *copy.cells.items);
    return copy;
}

static void print_number(struct text *text, const struct cell *cell)
{
    char digits[32];
    int least_digits = cell->decimals + 1;
    int length = snprintf(digits, sizeof digits, "%0*" PRId64, least_digits, imaxabs(cell->value));
    int whole_digits = length - cell->decimals;
    if (cell->value < 0) text_add(text, "-");
    text_add_bytes(text, digits, (size_t)whole_digits);
    if (cell->decimals) text_printf(text, ".%s", digits + whole_digits);
}

static void print_cell(struct text *text, const struct cell *cell)
{
    if (cell->role == CELL_TEXT) {
        text_add(text, cell->text);
    } else if (cell->role == CELL_LETTER) {
        char letter = (char)cell->value;
        text_add_bytes(text, &letter, 1);
    } else {
        print_number(text, cell);
    }
}

static void print_separator(struct text *text, const struct cell *previous, const struct cell *cell)
{
    if (cell->line != previous->line)
        text_add(text, cell->follows_blank ? "\n\n" : "\n");
    else if (cell->token != previous->token)
        text_add(text, " ");
}

const char *cells_text(struct arena *arena, const struct cells *input)
{
    struct text text = {.arena = arena};
    LIST_EACH (cell, input->cells) {
        if (cell > input->cells.items) print_separator(&text, cell - 1, cell);
        print_cell(&text, cell);
    }
    text_add(&text, "\n");
    return text_string(&text);
}

int32_t cells_next_list(const struct cells *input, int32_t after, int32_t length)
{
    int64_t next = INT32_MAX;
    LIST_EACH (cell, input->cells) {
        bool counts_more = cell->role == CELL_COUNT && cell->value > length;
        if (counts_more && cell->list > after) next = smaller(next, cell->list);
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            struct cell_entry entry = cell->entries[axis];
            if (entry.index >= length && entry.list > after) next = smaller(next, entry.list);
        }
    }
    return next == INT32_MAX ? 0 : (int32_t)next;
}

int32_t cells_list_size(const struct cells *input, int32_t list)
{
    int64_t size = 0;
    LIST_EACH (cell, input->cells) {
        if (cell->role == CELL_COUNT && cell->list == list) return (int32_t)cell->value;
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            if (cell->entries[axis].list == list)
                size = larger(size, cell->entries[axis].index + 1);
    }
    return (int32_t)size;
}
