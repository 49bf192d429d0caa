/* Assumes every invariant, drops those that an example breaks, and looks for graphs in the rest. */
#include "input/invariants_learn.h"

#include "base/units.h"
#include "input/index_fields.h"
#include "input/invariants_check.h"

#include <ctype.h>

enum { MAX_VERTICES = 1 << 20 };
enum { HIGHEST_MINIMUM = 4, SIGHTINGS_OF_MINIMUM = 4 };

static void assume_everything(struct invariants *field)
{
    field->flags = ~0U;
    for (int letter = 0; letter < INVARIANTS_LETTERS; letter++)
        field->markers[letter] = !islower(letter) && !isdigit(letter);
}

/* How often a field of a header took each small value. A negative one counts as 0. */
struct sightings {
    size_t of_value[HIGHEST_MINIMUM + 1];
};

/* A generator that often picks 2 and never 1 probably may not. */
static void learn_minimums(struct invariants *fields, const struct parsed_input *examples,
                           size_t count)
{
    LOCAL_ARENA(arena);
    int field_count = examples[0].field_count;
    struct sightings *sightings = NEW_ARRAY(&arena, struct sightings, (size_t)field_count);
    for (size_t i = 0; i < count; i++)
        LIST_EACH (cell, examples[i].cells)
            if (invariants_is_header_number(&examples[i], cell) && cell->value <= HIGHEST_MINIMUM)
                sightings[cell->field].of_value[larger(cell->value, 0)]++;

    for (int field = 0; field < field_count; field++) {
        const size_t *seen = sightings[field].of_value;
        int least = 0;
        while (least < HIGHEST_MINIMUM && !seen[least]) least++;
        if (seen[least] >= SIGHTINGS_OF_MINIMUM) fields[field].minimum = least;
    }
}

/* Rows with a pair of indices are edges if the two always differ, or connect everything. Returns a
 * bit for each slot that such pairs, edges or not, are indices under. */
static unsigned mark_edges(struct invariants *fields, const struct parsed_input *input)
{
    unsigned slots = 0;
    LIST_EACH (cell, input->cells) {
        struct invariants *second = &fields[cell->field];
        if (!cell->entries[AXIS_ROW].list || second->slot == INVARIANTS_NO_SLOT) continue;
        if (!invariants_has_partner(fields, input, cell)) continue;
        struct invariants *first = second - 1;
        if (first->is_edge_end) continue; /* then this is the edge's weight */
        slots |= 1U << second->slot;
        if (second->flags & (INVARIANT_UNLIKE_PARTNER | INVARIANT_CONNECTED))
            first->is_edge_start = second->is_edge_end = true;
    }
    return slots;
}

/* The n of "n m" counts nothing in the text, but its vertices can be cut as any list's entries. */
static void mark_vertex_counts(struct parsed_input *input, unsigned vertex_slots)
{
    LIST_EACH (cell, input->cells) {
        if (cell->role != CELL_NUMBER || !cell->list || cell->value > MAX_VERTICES) continue;
        int slot = cell->list - cell->first_list;
        if (vertex_slots & (1U << slot)) cell->role = CELL_COUNT;
    }
}

/* The n - 1 rows were parsed as entries of n's list, but an edge belongs to no one vertex. */
static void separate_tree_edges(const struct invariants *fields, struct parsed_input *input)
{
    bool is_tree_step[LAYOUT_MAX_STEPS] = {0};
    LIST_EACH (cell, input->cells) {
        const struct invariants *field = &fields[cell->field];
        bool connects = field->is_edge_end && (field->flags & INVARIANT_CONNECTED);
        if (connects && parsed_cell_skips_first(input, cell, AXIS_ROW))
            is_tree_step[cell->step] = true;
    }
    LIST_EACH (cell, input->cells) {
        struct parsed_entry *row = &cell->entries[AXIS_ROW];
        if (row->list && is_tree_step[cell->step])
            *row = (struct parsed_entry){row->list + LAYOUT_MAX_SLOTS, row->index - 1};
    }
}

const struct invariants *invariants_learn(struct arena *arena, struct parsed_input *examples,
                                          size_t count)
{
    struct parsed_input *input = &examples[0];
    struct invariants *fields = NEW_ARRAY(arena, struct invariants, (size_t)input->field_count);
    for (int field = 0; field < input->field_count; field++) assume_everything(&fields[field]);
    index_fields_find(fields, examples, count);
    learn_minimums(fields, examples, count);
    for (size_t i = 0; i < count; i++) invariants_weaken(fields, &examples[i]);

    for (int field = 0; field < input->field_count; field++)
        if (!(fields[field].flags & INVARIANT_CONNECTED)) fields[field].is_parent = false;
    unsigned vertex_slots = mark_edges(fields, input);
    mark_vertex_counts(input, vertex_slots);
    separate_tree_edges(fields, input);
    return fields;
}
