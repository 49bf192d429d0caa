/* What the invariants say of one cell. */
#include "input/invariants.h"

int32_t invariants_indexed_list(const struct invariants *fields, const struct parsed_cell *cell)
{
    const struct invariants *field = &fields[cell->field];
    if (cell->role != CELL_NUMBER || field->slot == INVARIANTS_NO_SLOT) return 0;
    if (cell->value < field->base) return 0; /* as the 0 that marks a root */
    return cell->first_list + field->slot;
}

bool invariants_has_partner(const struct invariants *fields, const struct parsed_input *input,
                            const struct parsed_cell *cell)
{
    if (cell == input->cells.items) return false;
    const struct parsed_cell *partner = cell - 1;
    if (cell->role != CELL_NUMBER || partner->role != CELL_NUMBER) return false;
    if (partner->line != cell->line || partner->field + 1 != cell->field) return false;
    return fields[partner->field].slot == fields[cell->field].slot;
}

bool invariants_is_header_number(const struct parsed_input *input, const struct parsed_cell *cell)
{
    if (cell->role != CELL_NUMBER && cell->role != CELL_COUNT) return false;
    bool is_in_test = cell->first_list != 0; /* unlike the count of tests */
    return is_in_test && cell->list && parsed_cell_step(input, cell)->width.kind == EXTENT_FIXED;
}
