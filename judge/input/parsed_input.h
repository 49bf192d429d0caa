/* An input as cells that know their part in it, so that an edit can keep it consistent.
 *
 * A list is whatever one count describes: the tests, the rows of a block, the vertices of a graph.
 * A cell has an index in up to four lists, one on each axis, and goes when any of those entries
 * goes. A field is the cells that mean the same in every row and every test: an array, a grid, the
 * weights of edges.
 *
 *     3 2        fields 0 and 1: the counts of lists 2 and 3
 *     7 1 4      field 2: columns 0, 1 and 2 of list 2
 *     1 3        fields 3 and 4: row 0 of list 3
 *     2 2        fields 3 and 4: row 1 of list 3
 */
#pragma once

#include "input/infer/layout.h"

/* Lists are numbered from 1, and 0 is none. A test starts with a list for each slot, and as many
 * again for the edges of a tree whose vertices that slot counts. */
enum { PARSED_LIST_OF_TESTS = 1, PARSED_LISTS_PER_TEST = 2 * LAYOUT_MAX_SLOTS };

enum parsed_role {
    CELL_TEXT,  /* a token that never changes */
    CELL_COUNT, /* the size of a list */
    CELL_NUMBER,
    CELL_LETTER,
};

enum parsed_axis { AXIS_TEST, AXIS_ROW, AXIS_COLUMN, AXIS_LETTER, AXIS_COUNT };

struct parsed_entry {
    int32_t list, index;
};

struct parsed_cell {
    union {
        const char *text; /* of CELL_TEXT */
        int64_t value;
    };
    struct parsed_entry entries[AXIS_COUNT];
    int32_t line, token; /* these differ between cells that a newline or a space parts */
    int32_t list;        /* that it counts, or of the slot that it fills; or 0 */
    int32_t first_list;  /* of its test, where slot K has the list first_list + K */
    int16_t field;
    uint8_t role, step, decimals;
    bool follows_blank;
};

/* Some of an input's cells. */
struct parsed_cells {
    struct parsed_cell **items;
    size_t count, capacity;
};

struct parsed_input {
    const struct layout *layout;
    LIST(struct parsed_cell) cells; /* in the order of the text */
    int field_count;
};

struct parsed_input parsed_input_copy(struct arena *arena, const struct parsed_input *input);
const char *parsed_input_text(struct arena *arena, const struct parsed_input *input);

/* The lowest list above `after` that is longer than `length`, or 0. */
int32_t parsed_input_next_list(const struct parsed_input *input, int32_t after, int32_t length);
int32_t parsed_input_list_size(const struct parsed_input *input, int32_t list);

/* Whether the cell stands in n - 1 rows or columns, which take the indices from 1 of n's list. */
bool parsed_cell_skips_first(const struct parsed_input *input, const struct parsed_cell *cell,
                             enum parsed_axis axis);

static inline const struct layout_step *parsed_cell_step(const struct parsed_input *input,
                                                         const struct parsed_cell *cell)
{
    return &input->layout->steps[cell->step];
}

/* Whether it is data, which may change by itself. */
static inline bool parsed_cell_is_value(const struct parsed_cell *cell)
{
    return cell->role == CELL_NUMBER || cell->role == CELL_LETTER;
}

/* The vertex that a cell of an array, or of a single column, speaks of. */
static inline int32_t parsed_cell_vertex(const struct parsed_cell *cell)
{
    enum parsed_axis axis = cell->entries[AXIS_COLUMN].list ? AXIS_COLUMN : AXIS_ROW;
    return cell->entries[axis].index;
}
