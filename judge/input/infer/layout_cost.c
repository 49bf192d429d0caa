/* The price of each way to count rows and widths. Only how the sums compare matters. */
#include "input/infer/layout_cost.h"

/* Of a number that is taken from a slot. */
enum {
    COST_OF_COUNT = 1,
    COST_OF_TINY_COUNT = 3,  /* instead, if it is never above 1, which fits by chance */
    COST_OF_OFFSET = 2,      /* n - 1 or n + 1 */
    COST_OF_LATE_OFFSET = 1, /* after "n q", n - 1 and q rows are likelier than n and q - 1 */
    COST_OF_DOUBLING = 4,
    COST_OF_SLOT_USED_AGAIN = 1,
};

/* Of rows. */
enum {
    COST_OF_SINGLE_ROW = 2,
    COST_OF_COUNTED_ROWS = 1, /* besides the count */
    COST_OF_FREE_ROWS = 24,
};

/* Of widths. */
enum {
    COST_OF_HEADER_TOKEN = 2,
    COST_OF_RECORDS = 3,
    COST_OF_SLOT_PASSED_OVER = 1, /* in "5 5", the edges are counted by the second */
    COST_OF_NARROW_GRID = 4,      /* rows that all hold pairs are seldom a grid */
    COST_OF_PREFIX = 5,
    COST_OF_LIKELY_KEYS = 2,
    COST_OF_UNLIKELY_KEYS = 8,
    COST_OF_FREE_LETTERS = 8,
    COST_OF_FREE_ARRAY = COST_OF_HEADER_TOKEN * (LAYOUT_MAX_RECORD_TOKENS + 1), /* > any header */
    COST_OF_RAGGED_ROWS = LAYOUT_COST_OF_FREE_FORM - COST_OF_FREE_ROWS,
};

enum { NARROW_GRID_COLUMNS = 3, TINY_GRAPH_VERTICES = 4, MAX_NUMBERED_QUERY_KINDS = 3 };

/* Marks the slot as used. */
static int count_cost(const struct layout_extent *extent, unsigned *used_slots)
{
    int cost = extent->most > 1 ? COST_OF_COUNT : COST_OF_TINY_COUNT;
    if (extent->plus) cost += COST_OF_OFFSET;
    if (extent->plus && extent->slot > 0) cost += COST_OF_LATE_OFFSET;
    if (extent->times > 1) cost += COST_OF_DOUBLING;
    unsigned slot_bit = 1U << extent->slot;
    if (*used_slots & slot_bit) cost += COST_OF_SLOT_USED_AGAIN;
    *used_slots |= slot_bit;
    return cost;
}

static int rows_cost(const struct layout_step *step, unsigned *used_slots)
{
    if (layout_step_is_single_row(step)) return COST_OF_SINGLE_ROW;
    if (step->rows.kind == EXTENT_FREE) return COST_OF_FREE_ROWS;
    return COST_OF_COUNTED_ROWS + count_cost(&step->rows, used_slots);
}

static int fixed_width_cost(const struct layout_step *step)
{
    if (layout_step_is_header(step)) return COST_OF_HEADER_TOKEN * step->width.plus;
    int latest_slot = step->first_slot - 1;
    return COST_OF_RECORDS + (step->rows.slot < latest_slot ? COST_OF_SLOT_PASSED_OVER : 0);
}

static int counted_width_cost(const struct layout_step *step, unsigned *used_slots)
{
    const struct layout_extent *width = &step->width;
    bool is_grid_of_tokens = !layout_step_is_single_row(step) && !step->of_letters;
    bool is_narrow = width->least == width->most && width->most <= NARROW_GRID_COLUMNS;
    int cost = count_cost(width, used_slots);
    if (is_grid_of_tokens && is_narrow) cost += COST_OF_NARROW_GRID;
    return cost;
}

static int free_width_cost(const struct layout *before, const struct layout_step *step)
{
    if (step->of_letters) return COST_OF_FREE_LETTERS;
    /* Tests that start with a row of any width are ragged rows by another name. */
    bool starts_tests = before->has_tests && !before->step_count;
    if (starts_tests || !layout_step_is_single_row(step)) return COST_OF_RAGGED_ROWS;
    return COST_OF_FREE_ARRAY;
}

/* Rows that start with a word are queries. So are those that start with 1 or 2, unless they are
 * the edges of a tiny graph or of a tree. */
static bool are_keys_likely(const struct layout_step *step, int64_t largest_first_slot)
{
    if (!step->key_count || step->width.most <= 1) return false;
    bool is_numbered = token_as_count(token_line_first(step->keys[0])) >= 0;
    if (!is_numbered) return true;
    bool has_few_kinds = step->key_count >= 2 && step->key_count <= MAX_NUMBERED_QUERY_KINDS;
    bool may_be_edges = largest_first_slot <= TINY_GRAPH_VERTICES || step->rows.plus != 0;
    return has_few_kinds && !may_be_edges;
}

void layout_cost_add(struct layout_cost *cost, const struct layout *before,
                     const struct layout_step *step, int64_t largest_first_slot)
{
    cost->total += rows_cost(step, &cost->used_slots);
    switch (step->width.kind) {
    case EXTENT_FIXED:
        cost->total += fixed_width_cost(step);
        break;
    case EXTENT_COUNTED:
        cost->total += counted_width_cost(step, &cost->used_slots);
        break;
    case EXTENT_FREE:
        cost->total += free_width_cost(before, step);
        break;
    case EXTENT_PREFIXED:
        cost->total += COST_OF_PREFIX;
        break;
    case EXTENT_KEYED:
        cost->total +=
            are_keys_likely(step, largest_first_slot) ? COST_OF_LIKELY_KEYS : COST_OF_UNLIKELY_KEYS;
        break;
    }
}
