/* An input, read by its description, as cells that an edit can keep consistent.
 *
 * A list is whatever one count describes: the tests, the rows of a block, the vertices of a graph.
 * A cell has an index in up to five lists, one on each axis, and goes when any of those entries
 * goes. Lists are numbered from 1, and 0 is none.
 *
 *     3 2        n m                the counts of lists 1 and 2
 *     7 1 4      a[n]               columns 0, 1 and 2 of list 1
 *     1 3        repeat m: u v      row 0 of list 2, with indices into list 1
 *     2 2                           row 1 of list 2
 */
#pragma once

#include "base/text.h"

#include <stdint.h>

enum cell_role {
    CELL_TEXT,  /* a token that never changes */
    CELL_COUNT, /* the size of a list */
    CELL_NUMBER,
    CELL_LETTER,
};

enum cell_axis { AXIS_TEST, AXIS_BLOCK, AXIS_ROW, AXIS_COLUMN, AXIS_LETTER, AXIS_COUNT };

struct cell_entry {
    int32_t list, index;
};

struct cell {
    union {
        const char *text; /* of CELL_TEXT */
        int64_t value;
    };
    struct cell_entry entries[AXIS_COUNT];
    int32_t line, token;  /* these differ between cells that a newline or a space parts */
    int32_t list;         /* that it counts, or 0 */
    int32_t indexed_list; /* that its variable holds indices into, or 0 */
    int32_t run;          /* which differs between the runs of its variable */
    int16_t field;        /* its variable; literals have the field after the last */
    uint8_t role, decimals;
    uint8_t
        short_axes; /* a bit for each on which n - 1 entries take the indices from 1 of n's list */
    bool follows_blank;
    bool is_ragged; /* nothing explains the width of its row */
};

/* Some of an input's cells. */
struct cell_pointers {
    struct cell **items;
    size_t count, capacity;
};

struct cells {
    LIST(struct cell) cells; /* in the order of the text */
    int field_count;
};

struct cells cells_copy(struct arena *arena, const struct cells *input);
const char *cells_text(struct arena *arena, const struct cells *input);

/* The lowest list above `after` that is longer than `length`, or 0. */
int32_t cells_next_list(const struct cells *input, int32_t after, int32_t length);
int32_t cells_list_size(const struct cells *input, int32_t list);

static inline bool cell_skips_first(const struct cell *cell, enum cell_axis axis)
{
    return cell->short_axes & (1U << axis);
}

/* Whether it is data, which may change by itself. */
static inline bool cell_is_value(const struct cell *cell)
{
    return cell->role == CELL_NUMBER || cell->role == CELL_LETTER;
}

/* The vertex that a cell of an array, or of a single column, speaks of. */
static inline int32_t cell_vertex(const struct cell *cell)
{
    enum cell_axis axis = cell->entries[AXIS_COLUMN].list ? AXIS_COLUMN : AXIS_ROW;
    return cell->entries[axis].index;
}
