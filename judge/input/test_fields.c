/* Collects the fields and slots of one test after another. */
#include "input/test_fields.h"

static void note_slot(struct test_fields *test, const struct parsed_cell *cell)
{
    bool is_integer = cell->role == CELL_COUNT || (cell->role == CELL_NUMBER && !cell->decimals);
    if (!is_integer || !cell->list) return;
    int slot = cell->list - cell->first_list;
    if (slot < LAYOUT_MAX_SLOTS) test->slots[slot] = cell->value;
}

bool test_fields_next(struct arena *arena, struct test_fields *test)
{
    const struct parsed_input *input = test->input;
    struct parsed_cell *first_test = input->cells.items + (input->layout->has_tests ? 1 : 0);
    struct parsed_cell *cell = test->next_test ? test->next_test : first_test;
    const struct parsed_cell *end = input->cells.items + input->cells.count;
    if (cell >= end) return false;

    if (!test->fields)
        test->fields = NEW_ARRAY(arena, struct parsed_cells, (size_t)input->field_count);
    for (int field = 0; field < input->field_count; field++) test->fields[field].count = 0;
    for (int slot = 0; slot < LAYOUT_MAX_SLOTS; slot++) test->slots[slot] = -1;

    int32_t first_list = cell->first_list;
    for (; cell < end && cell->first_list == first_list; cell++) {
        note_slot(test, cell);
        if (parsed_cell_is_value(cell)) LIST_PUSH(arena, &test->fields[cell->field], cell);
    }
    test->next_test = cell;
    return true;
}
