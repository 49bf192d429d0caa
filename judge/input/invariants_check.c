/* Finds the invariants that an input breaks, one field of one test at a time. */
#include "input/invariants_check.h"

#include "base/units.h"
#include "input/disjoint_sets.h"
#include "input/test_fields.h"

#include <math.h>
#include <string.h>

static unsigned broken_by_range(const struct invariants *field, const struct test_fields *test,
                                int64_t value)
{
    unsigned broken = 0;
    if (value <= 0) broken |= INVARIANT_POSITIVE;
    if (field->slot != INVARIANTS_NO_SLOT && value - field->base >= test->slots[field->slot])
        broken |= INVARIANT_BOUNDED;
    return broken;
}

static unsigned broken_by_order(struct parsed_cells cells, size_t index)
{
    unsigned broken = 0;
    int64_t value = cells.items[index]->value;
    if (value > (int64_t)index) broken |= INVARIANT_UP_TO_OWN_INDEX;
    if (value >= (int64_t)index) broken |= INVARIANT_BELOW_OWN_INDEX;
    if (index == 0) return value > 0 ? broken | INVARIANT_ROOTED : broken;

    int64_t root_mark = cells.items[0]->value, previous = cells.items[index - 1]->value;
    if (value <= root_mark) broken |= INVARIANT_ROOTED;
    if (value < previous) broken |= INVARIANT_ASCENDING;
    if (value > previous) broken |= INVARIANT_DESCENDING;
    return broken;
}

static unsigned broken_by_partner(const struct invariants *fields, const struct parsed_input *input,
                                  const struct parsed_cell *cell)
{
    const struct invariants *field = &fields[cell->field];
    bool has_partner = invariants_has_partner(fields, input, cell);
    bool joins_vertices = field->slot != INVARIANTS_NO_SLOT && (has_partner || field->is_parent);
    unsigned broken = joins_vertices ? 0 : INVARIANT_CONNECTED;
    if (!has_partner || cell->value < cell[-1].value) broken |= INVARIANT_NOT_BELOW_PARTNER;
    if (!has_partner || cell->value == cell[-1].value) broken |= INVARIANT_UNLIKE_PARTNER;
    return broken;
}

static bool is_symmetric(struct parsed_cells cells)
{
    const struct parsed_entry *entries = cells.items[0]->entries;
    if (!entries[AXIS_ROW].list || entries[AXIS_ROW].list != entries[AXIS_COLUMN].list)
        return false;
    size_t side = (size_t)sqrt((double)cells.count);
    if (side * side != cells.count) return false;
    for (size_t row = 0; row < side; row++)
        for (size_t column = 0; column < row; column++)
            if (cells.items[row * side + column]->value != cells.items[column * side + row]->value)
                return false;
    return true;
}

static bool is_balanced(struct parsed_cells cells)
{
    if (cells.items[0]->role != CELL_LETTER) return false;
    int64_t depth = 0;
    LIST_EACH (cell, cells) {
        if ((*cell)->value == '(') depth++;
        if ((*cell)->value == ')') depth--;
        if (depth < 0) return false;
    }
    return depth == 0;
}

/* Each cell is the end of an edge, which starts at its own vertex or else at its partner. */
static bool is_connected(const struct invariants *field, struct parsed_cells cells,
                         int64_t vertices)
{
    if (vertices < 1 || vertices > (int64_t)cells.count + 1) return false;
    LOCAL_ARENA(arena);
    int32_t *sets = disjoint_sets_new(&arena, (int32_t)vertices);
    int64_t components = vertices;
    LIST_EACH (item, cells) {
        const struct parsed_cell *cell = *item;
        int64_t from = field->is_parent ? parsed_cell_vertex(cell) : cell[-1].value - field->base;
        int64_t to = cell->value - field->base;
        if (smaller(from, to) < 0 || larger(from, to) >= vertices) return false;
        int32_t from_root = disjoint_sets_find(sets, (int32_t)from);
        int32_t to_root = disjoint_sets_find(sets, (int32_t)to);
        if (from_root != to_root) components--;
        sets[from_root] = to_root;
    }
    return components == 1;
}

static int compare_values(const void *a, const void *b)
{
    int64_t x = (*(struct parsed_cell *const *)a)->value;
    int64_t y = (*(struct parsed_cell *const *)b)->value;
    return (x > y) - (x < y);
}

/* Sorts the cells. */
static unsigned broken_by_repeats(struct parsed_cells cells)
{
    LIST_SORT(&cells, compare_values);
    for (size_t i = 1; i < cells.count; i++)
        if (cells.items[i]->value == cells.items[i - 1]->value)
            return INVARIANT_DISTINCT | INVARIANT_PERMUTATION;
    int64_t least = cells.items[0]->value, most = cells.items[cells.count - 1]->value;
    if (least != 0 && least != 1) return INVARIANT_PERMUTATION;
    bool has_gaps = most - least != (int64_t)cells.count - 1;
    return has_gaps ? INVARIANT_PERMUTATION : 0;
}

static void note_letters(struct invariants *field, struct parsed_cells cells)
{
    size_t counts[INVARIANTS_LETTERS] = {0};
    LIST_EACH (cell, cells)
        if ((*cell)->role == CELL_LETTER) counts[(*cell)->value]++;
    for (int letter = 0; letter < INVARIANTS_LETTERS; letter++) {
        field->letters[letter] |= counts[letter] > 0;
        field->markers[letter] &= counts[letter] == 1;
    }
}

static void weaken_field(struct invariants *fields, int field_index, const struct test_fields *test)
{
    struct invariants *field = &fields[field_index];
    struct parsed_cells cells = test->fields[field_index];
    if (!cells.count) return;

    unsigned broken = 0;
    for (size_t i = 0; i < cells.count; i++) {
        broken |= broken_by_range(field, test, cells.items[i]->value);
        broken |= broken_by_order(cells, i);
        broken |= broken_by_partner(fields, test->input, cells.items[i]);
    }
    if (!is_symmetric(cells)) broken |= INVARIANT_SYMMETRIC;
    if (!is_balanced(cells)) broken |= INVARIANT_BALANCED;

    /* These are dear, and are looked at only while they may hold. */
    unsigned left = field->flags & ~broken;
    if ((left & INVARIANT_CONNECTED) && !is_connected(field, cells, test->slots[field->slot]))
        broken |= INVARIANT_CONNECTED;
    if (left & INVARIANT_DISTINCT) broken |= broken_by_repeats(cells);

    field->flags &= ~broken;
    note_letters(field, cells);
}

void invariants_weaken(struct invariants *fields, const struct parsed_input *input)
{
    LOCAL_ARENA(arena);
    struct test_fields test = {.input = input};
    while (test_fields_next(&arena, &test))
        for (int field = 0; field < input->field_count; field++) weaken_field(fields, field, &test);
}

static bool keeps_minimums(const struct invariants *fields, const struct parsed_input *input)
{
    LIST_EACH (cell, input->cells) {
        if (!invariants_is_header_number(input, cell)) continue;
        if (cell->value >= 0 && cell->value < fields[cell->field].minimum) return false;
    }
    return true;
}

bool invariants_hold(const struct invariants *fields, const struct parsed_input *input)
{
    if (!keeps_minimums(fields, input)) return false;
    LOCAL_ARENA(arena);
    size_t count = (size_t)input->field_count;
    struct invariants *kept = NEW_ARRAY(&arena, struct invariants, count);
    memcpy(kept, fields, count * sizeof *kept);
    invariants_weaken(kept, input);
    for (size_t i = 0; i < count; i++) {
        if (kept[i].flags != fields[i].flags) return false;
        if (memcmp(kept[i].markers, fields[i].markers, sizeof kept->markers) != 0) return false;
    }
    return true;
}
