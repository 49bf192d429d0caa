/* Chooses which values to try in place of each number and letter. */
#include "input/shrink/shrink_values.h"

#include "base/units.h"
#include "input/shrink/ranks.h"

#include <stdlib.h>

enum {
    FEW_CELLS = 64,   /* of which every pair can be tried */
    SMALL_VALUES = 4, /* that are tried one by one, before any search by halves */
    EMPTY_SQUARE = '.',
};

/* The cell to be lowered. */
struct target {
    size_t index;
    bool with_equals; /* all the cells of its role and value change with it */
};

static const struct cell *cell_of(const struct shrinker *shrinker, struct target target)
{
    return &shrinker->input.cells.items[target.index];
}

static bool may_lower(const struct shrinker *shrinker, const struct cell *cell)
{
    if (!cell_is_value(cell)) return false;
    return shrinker->has_validator || !shrinker->fields[cell->field].is_vertex;
}

static bool are_equal(const struct cell *a, const struct cell *b)
{
    return a->role == b->role && a->value == b->value;
}

static bool try_value(struct shrinker *shrinker, struct target target, int64_t value)
{
    LOCAL_ARENA(arena);
    struct cells candidate = cells_copy(&arena, &shrinker->input);
    candidate.cells.items[target.index].value = value;
    if (target.with_equals) {
        const struct cell *original = cell_of(shrinker, target);
        LIST_EACH (cell, candidate.cells)
            if (are_equal(cell, original) && may_lower(shrinker, cell)) cell->value = value;
    }
    return shrinker_offer(shrinker, &candidate);
}

/* Towards 0. */
static void lower_number(struct shrinker *shrinker, struct target target)
{
    int64_t value = cell_of(shrinker, target)->value;
    int64_t sign = value < 0 ? -1 : 1;
    int64_t low = 0, high = llabs(value);
    for (; low < smaller(high, SMALL_VALUES); low++)
        if (try_value(shrinker, target, sign * low)) return;
    while (low < high && shrinker_has_time(shrinker)) {
        int64_t middle = low + (high - low) / 2;
        if (try_value(shrinker, target, sign * middle))
            high = middle;
        else
            low = middle + 1;
    }
}

static bool is_ordinary_letter(const struct field *field, int letter)
{
    return field->letters[letter] && !field->markers[letter];
}

/* Towards an empty square, else towards the first letters that the examples use. */
static void lower_letter(struct shrinker *shrinker, struct target target)
{
    const struct cell *cell = cell_of(shrinker, target);
    const struct field *field = &shrinker->fields[cell->field];
    if (cell->value == EMPTY_SQUARE) return;
    if (field->letters[EMPTY_SQUARE] && try_value(shrinker, target, EMPTY_SQUARE)) return;
    int tries = 0;
    for (int letter = 0; letter < cell->value && tries < SMALL_VALUES; letter++) {
        if (!is_ordinary_letter(field, letter)) continue;
        if (try_value(shrinker, target, letter)) return;
        tries++;
    }
}

static void lower_each_cell(struct shrinker *shrinker, bool with_equals)
{
    for (size_t i = 0; i < shrinker->input.cells.count && shrinker_has_time(shrinker); i++) {
        struct target target = {i, with_equals};
        const struct cell *cell = cell_of(shrinker, target);
        if (!may_lower(shrinker, cell)) continue;
        if (cell->role == CELL_LETTER)
            lower_letter(shrinker, target);
        else
            lower_number(shrinker, target);
    }
}

/* Many faults depend only on how the numbers compare. */
static void rank_numbers(struct shrinker *shrinker)
{
    LOCAL_ARENA(arena);
    struct cells candidate = cells_copy(&arena, &shrinker->input);
    struct cell_pointers numbers = {0};
    LIST_EACH (cell, candidate.cells)
        if (cell->role == CELL_NUMBER && shrinker->fields[cell->field].limit == NO_VARIABLE)
            LIST_PUSH(&arena, &numbers, cell);
    ranks_assign(numbers, 1);
    shrinker_offer(shrinker, &candidate);
}

void shrink_values(struct shrinker *shrinker)
{
    rank_numbers(shrinker);
    lower_each_cell(shrinker, true);
    lower_each_cell(shrinker, false);
}

static int64_t plainest_value(const struct field *field, const struct cell *cell)
{
    if (cell->role == CELL_NUMBER) {
        bool must_be_positive = cell->value > 0 && field->is_positive;
        return must_be_positive ? 1 : 0;
    }
    int letter = field->letters[EMPTY_SQUARE] ? EMPTY_SQUARE : 0;
    while (letter < cell->value && !is_ordinary_letter(field, letter)) letter++;
    return letter;
}

static void lower_pair(struct shrinker *shrinker, size_t later, size_t earlier)
{
    const struct cell *cells = shrinker->input.cells.items;
    if (!may_lower(shrinker, &cells[later]) || !may_lower(shrinker, &cells[earlier])) return;
    if (!are_equal(&cells[later], &cells[earlier])) return;
    LOCAL_ARENA(arena);
    int64_t value = plainest_value(&shrinker->fields[cells[later].field], &cells[later]);
    struct cells candidate = cells_copy(&arena, &shrinker->input);
    candidate.cells.items[later].value = candidate.cells.items[earlier].value = value;
    shrinker_offer(shrinker, &candidate);
}

void shrink_values_in_pairs(struct shrinker *shrinker)
{
    size_t count = shrinker->input.cells.count;
    if (count > FEW_CELLS) return;
    for (size_t later = 0; later < count; later++)
        for (size_t earlier = 0; earlier < later; earlier++) lower_pair(shrinker, later, earlier);
}
