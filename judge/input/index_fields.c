/* Weighs each field against each slot, and gives it the slot that bounds it most tightly. */
#include "input/index_fields.h"

#include "input/test_fields.h"

#include <math.h>

/* Were the numbers spread evenly up to the count, fewer than so many should lie above the largest
 * that was seen. */
enum { MAX_MISSING_NUMBERS = 8 };

/* How the numbers of a field stand to one slot. */
struct evidence {
    bool is_refuted;
    bool has_zero, has_count; /* among its values */
    bool is_in_header;
    bool is_per_vertex; /* it has a number for each index but the first */
    double reach;       /* the largest share of the count that a number took */
    double numbers;
};

struct field_evidence {
    struct evidence slots[LAYOUT_MAX_SLOTS];
};

static void weigh_cell(struct evidence *evidence, const struct test_fields *test,
                       const struct parsed_cell *cell, int slot)
{
    int32_t list = cell->first_list + slot;
    int64_t count = test->slots[slot];
    bool is_integer = cell->role == CELL_NUMBER && !cell->decimals;
    bool is_in_range = cell->value >= 0 && cell->value <= count;
    bool fills_this_slot = cell->list == list;
    evidence->is_refuted |= !is_integer || !is_in_range || fills_this_slot;
    evidence->has_zero |= cell->value == 0;
    evidence->has_count |= cell->value == count;
    evidence->is_in_header = cell->list != 0;
    for (enum parsed_axis axis = AXIS_ROW; axis <= AXIS_COLUMN; axis++)
        if (cell->entries[axis].list == list)
            evidence->is_per_vertex |= parsed_cell_skips_first(test->input, cell, axis);
    double share = ((double)cell->value + 1) / fmax((double)count, 1);
    evidence->reach = fmax(evidence->reach, share);
    evidence->numbers++;
}

static void weigh_example(struct field_evidence *evidence, const struct parsed_input *example)
{
    LOCAL_ARENA(arena);
    struct test_fields test = {.input = example};
    while (test_fields_next(&arena, &test))
        for (int field = 0; field < example->field_count; field++)
            LIST_EACH (cell, test.fields[field])
                for (int slot = 0; slot < example->layout->slot_count; slot++)
                    weigh_cell(&evidence[field].slots[slot], &test, *cell, slot);
}

/* Many numbers that all keep well below a count have a bound of their own. The l of "l r" does so
 * too, and takes the slot of its r, which is the next field. */
static int choose_slot(const struct field_evidence *field, const struct field_evidence *next,
                       int slot_of_next)
{
    int best = INVARIANTS_NO_SLOT;
    for (int slot = 0; slot < LAYOUT_MAX_SLOTS; slot++) {
        const struct evidence *evidence = &field->slots[slot];
        if (evidence->is_refuted || evidence->numbers == 0) continue;
        if (evidence->is_per_vertex) return slot;
        bool comes_near = (1 - evidence->reach) * evidence->numbers < MAX_MISSING_NUMBERS;
        bool starts_pair = slot == slot_of_next && evidence->numbers == next->slots[slot].numbers;
        if (!evidence->is_in_header && !comes_near && !starts_pair) continue;
        if (best == INVARIANTS_NO_SLOT || evidence->reach > field->slots[best].reach) best = slot;
    }
    return best;
}

/* Indices under a slot start at 0 if one of them is 0, and none equals the count. */
static int choose_base(const struct invariants *fields, const struct field_evidence *evidence,
                       int field_count, int slot)
{
    if (slot == INVARIANTS_NO_SLOT) return 1;
    bool has_zero = false, has_count = false;
    for (int field = 0; field < field_count; field++) {
        if (fields[field].slot != slot) continue;
        has_zero |= evidence[field].slots[slot].has_zero;
        has_count |= evidence[field].slots[slot].has_count;
    }
    return has_zero && !has_count ? 0 : 1;
}

/* The first two indices in each of n - 1 rows are an edge, and not two parents. */
static void rule_out_pairs_as_parents(struct invariants *fields, const struct parsed_input *input)
{
    LIST_EACH (cell, input->cells) {
        struct invariants *field = &fields[cell->field];
        if (cell->field == 0 || !field->is_parent) continue;
        struct invariants *previous = field - 1;
        bool follows_other_field = cell[-1].line == cell->line && cell[-1].field != cell->field;
        if (follows_other_field && previous->slot == field->slot)
            previous->is_parent = field->is_parent = false;
    }
}

void index_fields_find(struct invariants *fields, const struct parsed_input *examples, size_t count)
{
    LOCAL_ARENA(arena);
    int field_count = examples[0].field_count;
    /* One more, so that the last field has a next. */
    struct field_evidence *evidence =
        NEW_ARRAY(&arena, struct field_evidence, (size_t)field_count + 1);
    for (size_t i = 0; i < count; i++) weigh_example(evidence, &examples[i]);

    int slot_of_next = INVARIANTS_NO_SLOT;
    for (int field = field_count - 1; field >= 0; field--) {
        int slot = choose_slot(&evidence[field], &evidence[field + 1], slot_of_next);
        fields[field].slot = slot;
        if (slot != INVARIANTS_NO_SLOT)
            fields[field].is_parent = evidence[field].slots[slot].is_per_vertex;
        slot_of_next = slot;
    }
    for (int field = 0; field < field_count; field++)
        fields[field].base = choose_base(fields, evidence, field_count, fields[field].slot);
    rule_out_pairs_as_parents(fields, &examples[0]);
}
