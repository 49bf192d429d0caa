/* Removes entries from a list: their cells go, later ones move up, and indices follow. */
#include "input/shrink/cut.h"

#include "base/units.h"
#include "input/disjoint_sets.h"
#include "input/shrink/ranks.h"

struct cutter {
    const struct cut *cut;
    const struct field *fields;
    struct cells *input;
};

/* Which entries of one list go, and which entry replaces each where an index names it. */
struct removal {
    int32_t list, size;
    /* Disjoint sets. An entry that stays is a root, and `size` is the root of those that nothing
     * replaces. */
    int32_t *replacements;
};

/* At first it removes nothing. */
static struct removal removal_new(struct arena *arena, const struct cutter *cutter, int32_t list)
{
    int32_t size = cells_list_size(cutter->input, list);
    return (struct removal){list, size, disjoint_sets_new(arena, size + 1)};
}

static void mark_removed(struct removal *removal, int32_t index)
{
    removal->replacements[index] = removal->size;
}

static bool is_removed(const struct removal *removal, int64_t index)
{
    return index < removal->size && removal->replacements[index] != index;
}

static int32_t replacement_of(const struct removal *removal, int64_t index)
{
    return disjoint_sets_find(removal->replacements, (int32_t)index);
}

/* The index, from 0, that the cell's value names. */
static int64_t named_index(const struct cutter *cutter, const struct cell *cell)
{
    return cell->value - cutter->fields[cell->field].base;
}

static bool is_index_into(const struct cutter *cutter, const struct cell *cell, int32_t list)
{
    return cell->role == CELL_NUMBER && cell->indexed_list == list &&
           named_index(cutter, cell) >= 0;
}

/* For each entry, how many before it stay, which is its new index. Last comes the new size. */
static int32_t *find_new_indices(struct arena *arena, const struct removal *removal)
{
    int32_t *new_indices = NEW_ARRAY(arena, int32_t, (size_t)removal->size + 1);
    for (int32_t i = 0; i < removal->size; i++)
        new_indices[i + 1] = new_indices[i] + (is_removed(removal, i) ? 0 : 1);
    return new_indices;
}

static void update_index(const struct cutter *cutter, const struct removal *removal,
                         const int32_t *new_indices, struct cell *cell)
{
    const struct field *field = &cutter->fields[cell->field];
    int64_t index = named_index(cutter, cell);
    if (field->is_permutation) return; /* its gaps are closed at the end */
    if (index >= removal->size) return;

    if (cutter->cut->method == CUT_KEEP_INDICES && !field->is_vertex) {
        int32_t last_index = new_indices[removal->size] - 1;
        if (!cutter->cut->has_validator) index = smaller(index, last_index);
    } else {
        int32_t replacement = replacement_of(removal, index);
        int64_t previous_entry = larger(new_indices[index] - 1, 0);
        index = replacement < removal->size ? new_indices[replacement] : previous_entry;
    }
    cell->value = index + field->base;
}

/* Returns whether the cell stays. */
static bool move_cell(const struct removal *removal, const int32_t *new_indices, struct cell *cell)
{
    for (enum cell_axis axis = 0; axis < AXIS_COUNT; axis++) {
        struct cell_entry *entry = &cell->entries[axis];
        if (entry->list != removal->list) continue;
        if (is_removed(removal, entry->index)) return false;
        entry->index = new_indices[entry->index];
        if (entry->index == 0 && cell_skips_first(cell, axis)) return false;
    }
    return true;
}

/* Fails if no entry would stay. */
static bool remove_entries(const struct cutter *cutter, const struct removal *removal)
{
    LOCAL_ARENA(arena);
    const int32_t *new_indices = find_new_indices(&arena, removal);
    int32_t new_size = new_indices[removal->size];
    if (!new_size) return false;

    struct cells *input = cutter->input;
    size_t kept = 0;
    LIST_EACH (cell, input->cells) {
        if (cell->role == CELL_COUNT && cell->list == removal->list) cell->value = new_size;
        if (is_index_into(cutter, cell, removal->list))
            update_index(cutter, removal, new_indices, cell);
        if (move_cell(removal, new_indices, cell)) input->cells.items[kept++] = *cell;
    }
    input->cells.count = kept;
    return true;
}

static bool takes_its_row(const struct cutter *cutter, const struct removal *removal,
                          const struct cell *cell)
{
    /* An edge that is redirected may repeat another, which only a validator would notice. */
    bool is_edge = cutter->fields[cell->field].is_edge;
    bool must_drop = is_edge && !cutter->cut->has_validator;
    if (!must_drop && cutter->cut->method != CUT_DROP_ROWS) return false;
    int32_t rows = cell->entries[AXIS_ROW].list;
    if (!rows || rows == removal->list) return false;
    if (!is_index_into(cutter, cell, removal->list)) return false;
    return is_removed(removal, named_index(cutter, cell));
}

/* Drops the edges or queries that name a removed entry, one list of rows at a time. */
static bool drop_rows(const struct cutter *cutter, const struct removal *removal)
{
    for (;;) {
        LOCAL_ARENA(arena);
        struct removal rows = {0};
        LIST_EACH (cell, cutter->input->cells) {
            if (!takes_its_row(cutter, removal, cell)) continue;
            struct cell_entry row = cell->entries[AXIS_ROW];
            if (!rows.replacements) rows = removal_new(&arena, cutter, row.list);
            if (row.list == rows.list) mark_removed(&rows, row.index);
        }
        if (!rows.replacements) return true;
        if (!remove_entries(cutter, &rows)) return false;
    }
}

/* So the children of a removed vertex pass to its parent. */
static void replace_by_parents(const struct cutter *cutter, struct removal *removal)
{
    LIST_EACH (cell, cutter->input->cells) {
        if (!cutter->fields[cell->field].is_parent) continue;
        if (!is_index_into(cutter, cell, removal->list)) continue;
        int32_t vertex = cell_vertex(cell);
        int64_t parent = named_index(cutter, cell);
        if (!is_removed(removal, vertex) || parent >= removal->size) continue;
        bool would_loop = replacement_of(removal, parent) == vertex;
        if (!would_loop) removal->replacements[vertex] = (int32_t)parent;
    }
}

/* Makes one vertex of the two in the edge that ends at `end`, and counts that in `merged`
 * unless they were one already. Fails if either is out of range. */
static bool merge_ends(const struct cutter *cutter, struct removal *vertices,
                       const struct cell *end, int32_t *merged)
{
    int64_t from = named_index(cutter, end - 1), to = named_index(cutter, end);
    if (from < 0 || larger(from, to) >= vertices->size) return false;
    from = replacement_of(vertices, from);
    to = replacement_of(vertices, to);
    bool keeps_lower = cutter->cut->method == CUT_CONTRACT_TO_LOWER;
    int32_t kept = (int32_t)(keeps_lower ? smaller(from, to) : larger(from, to));
    vertices->replacements[from] = vertices->replacements[to] = kept;
    if (from != to) ++*merged;
    return true;
}

/* Fails unless one vertex goes with each edge. */
static bool contract_edges(const struct cutter *cutter, const struct removal *edges)
{
    LOCAL_ARENA(arena);
    struct removal vertices = {0};
    int32_t merged = 0;
    LIST_EACH (cell, cutter->input->cells) {
        struct cell_entry row = cell->entries[AXIS_ROW];
        if (!cutter->fields[cell->field].is_edge_end || row.list != edges->list) continue;
        if (!is_removed(edges, row.index)) continue;
        /* Any other graph may be left with loops or repeated edges. */
        bool is_tree = cutter->fields[cell->field].is_in_tree;
        if (!is_tree && !cutter->cut->has_validator) return false;
        int32_t list = cell->indexed_list;
        if (!list) return false;
        if (!vertices.replacements) vertices = removal_new(&arena, cutter, list);
        if (!merge_ends(cutter, &vertices, cell, &merged)) return false;
    }
    if (!vertices.replacements || merged != cutter->cut->to - cutter->cut->from) return false;
    if (!remove_entries(cutter, edges)) return false;
    return remove_entries(cutter, &vertices);
}

static bool remove_by_method(const struct cutter *cutter, const struct removal *removal)
{
    enum cut_method method = cutter->cut->method;
    if (method == CUT_CONTRACT_TO_LOWER || method == CUT_CONTRACT_TO_HIGHER)
        return contract_edges(cutter, removal);
    if (!drop_rows(cutter, removal)) return false;
    return remove_entries(cutter, removal);
}

/* In each run. */
static void close_permutation_gaps(const struct cutter *cutter, int field)
{
    LOCAL_ARENA(arena);
    int64_t first_rank = cutter->fields[field].is_positive ? 1 : 0;
    struct cell_pointers run = {0};
    LIST_EACH (cell, cutter->input->cells) {
        if (cell->field != field || cell->role != CELL_NUMBER) continue;
        if (run.count && run.items[0]->run != cell->run) {
            ranks_assign(run, first_rank);
            run.count = 0;
        }
        LIST_PUSH(&arena, &run, cell);
    }
    ranks_assign(run, first_rank);
}

/* Such rows may grow, as a triangle's do, so that only the last can safely go. */
static bool has_ragged_rows(const struct cells *input, int32_t list)
{
    LIST_EACH (cell, input->cells) {
        if (cell->entries[AXIS_ROW].list != list) continue;
        if (cell->is_ragged) return true;
    }
    return false;
}

bool cut_apply(const struct cut *cut, const struct field *fields, struct cells *input)
{
    LOCAL_ARENA(arena);
    struct cutter cutter = {cut, fields, input};
    struct removal removal = removal_new(&arena, &cutter, cut->list);
    if (cut->to > removal.size) return false;
    bool is_at_end = cut->to == removal.size;
    if (!is_at_end && !cut->has_validator && has_ragged_rows(input, cut->list)) return false;

    for (int32_t i = cut->from; i < cut->to; i++) mark_removed(&removal, i);
    replace_by_parents(&cutter, &removal);
    if (!remove_by_method(&cutter, &removal)) return false;
    for (int field = 0; field < input->field_count; field++)
        if (fields[field].is_permutation) close_permutation_gaps(&cutter, field);
    return true;
}
