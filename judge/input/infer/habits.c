/* Each habit is written as a constraint, and kept if every example passes the check with it and
 * chance would seldom make it so. */
#include "input/infer/habits.h"

#include "base/file.h"
#include "input/infer/bounds.h"
#include "input/spec/parse.h"

#include <ctype.h>

/* Each step of an order, and each row with l <= r, holds by chance about half of the time. */
enum {
    STEPS_OF_ORDER = 4,
    ROWS_OF_PAIR = 3,
    PAIRS_OF_PERMUTATION = 3,
    PAIRS_PER_VALUE_OF_DISTINCT = 3
};

static bool holds(const struct guess *guess, const char *constraint)
{
    LOCAL_ARENA(arena);
    struct error error;
    struct spec *spec =
        spec_parse_for_reading(&arena, guess->base, "", STRINGS(constraint), &error);
    if (!spec) return false;
    spec->takes_any_token = true;
    LIST_EACH (example, guess->examples)
        if (!spec_check(spec, bytes_of(*example), &error)) return false;
    return true;
}

static bool adopt(struct guess *guess, const char *constraint)
{
    if (!holds(guess, constraint)) return false;
    text_printf(&guess->habits, "%s\n", constraint);
    return true;
}

static bool adopt_property(struct guess *guess, const char *property, int index)
{
    return adopt(guess,
                 str_format(guess->arena, "%s(%s)", property, guess_variable(guess, index)->name));
}

static bool is_borne_out(const struct guess *guess, wide evidence, wide needed)
{
    return guess->is_for_shrinking || evidence >= needed;
}

static const char *from(const struct guess *guess, int index)
{
    return guess->findings[index].first_index ? "" : " from 0";
}

/* Two numbers side by side in a row, under the same limit. */
static bool is_pair(const struct guess *guess, int first)
{
    if (first + 1 == (int)guess->spec->variables.count) return false;
    const struct variable *a = guess_variable(guess, first), *b = a + 1;
    if (a->length || b->length || a->scope != b->scope || a->place.line != b->place.line)
        return false;
    if (!guess_is_integer(guess, first) || !guess_is_integer(guess, first + 1)) return false;
    if (guess->seen[first].count != guess->seen[first + 1].count || a->is_size || b->is_size)
        return false;
    return guess->findings[first].limit == guess->findings[first + 1].limit;
}

/* Rows with a pair of indices are edges if the two always differ, or connect everything. */
static bool find_graph(struct guess *guess, int start)
{
    int limit = guess->findings[start].limit;
    const struct variable *u = guess_variable(guess, start), *v = u + 1;
    if (limit == NO_VARIABLE || !variable_is_repeated(guess->spec, u) || u->is_in_choice)
        return false;
    if (!is_borne_out(guess, guess->seen[start].count, 2)) return false;
    const char *call =
        str_format(guess->arena, "(%s, %s, %s)%s", guess_variable(guess, limit)->name, u->name,
                   v->name, from(guess, start));
    bool is_per_vertex = u->scope->count->kind == EXPR_SUBTRACT;
    if (is_per_vertex && adopt(guess, str_format(guess->arena, "tree%s", call))) return true;
    struct strings kinds =
        STRINGS("simple connected", "loopless connected", "simple", "connected", "loopless");
    LIST_EACH (kind, kinds)
        if (adopt(guess, str_format(guess->arena, "graph%s %s", call, *kind))) return true;
    return false;
}

static void find_pair_order(struct guess *guess, int first, bool is_graph)
{
    const char *a = guess_variable(guess, first)->name, *b = guess_variable(guess, first + 1)->name;
    int64_t rows = guess->seen[first].count;
    if (!is_borne_out(guess, rows, ROWS_OF_PAIR)) return;
    if (is_graph || guess->is_for_shrinking) {
        adopt(guess, str_format(guess->arena, "%s <= %s", a, b));
        if (!is_graph) adopt(guess, str_format(guess->arena, "%s != %s", a, b));
    } else if (!adopt(guess, str_format(guess->arena, "%s < %s", a, b))) {
        adopt(guess, str_format(guess->arena, "%s <= %s", a, b));
    }
}

static bool find_parents(struct guess *guess, int index)
{
    int limit = guess->findings[index].limit;
    const struct variable *variable = guess_variable(guess, index);
    const struct expr *length = variable_run_length(variable);
    bool may_mark_root = length->kind == EXPR_NAME && guess->seen[index].range.low <= 0;
    if (may_mark_root && limit == NO_VARIABLE) limit = length->variable;
    if (limit == NO_VARIABLE || (!may_mark_root && length->kind != EXPR_SUBTRACT)) return false;
    if (!is_borne_out(guess, guess->seen[index].count,
                      may_mark_root ? 2 * STEPS_OF_ORDER : STEPS_OF_ORDER))
        return false;
    wide least = guess->seen[index].range.low;
    bool is_from_zero = may_mark_root ? least < 0 && !guess->seen[index].limits[0].is_met &&
                                            guess->seen[index].small[0] > guess->seen[index].runs
                                      : !guess->findings[index].first_index;
    const char *name = variable->name;
    const char *tree =
        str_format(guess->arena, "tree(%s, %s)%s", guess_variable(guess, limit)->name, name,
                   is_from_zero ? " from 0" : "");
    if (may_mark_root)
        tree =
            str_format(guess->arena, "%s, %s <= %s", tree, wide_text(guess->arena, least, 0), name);
    if (!adopt(guess, tree)) return false;
    const char *before[] = {"<= i", "< i", "< i - 1"};
    adopt(guess, str_format(guess->arena, "%s_i %s", name, before[may_mark_root + is_from_zero]));
    return true;
}

static void find_order(struct guess *guess, int index)
{
    const struct observation *seen = &guess->seen[index];
    if (!is_borne_out(guess, seen->count - seen->runs, STEPS_OF_ORDER)) return;
    if (seen->range.low == seen->range.high) return;
    struct strings orders = STRINGS("increasing", "decreasing", "sorted", "nonincreasing");
    LIST_EACH (order, orders)
        if (adopt_property(guess, *order, index)) return;
    wide values = seen->range.high - seen->range.low + 1;
    if (is_borne_out(guess, seen->pairs / PAIRS_PER_VALUE_OF_DISTINCT, values))
        adopt_property(guess, "distinct", index);
}

static void find_list_habits(struct guess *guess, int index)
{
    const struct observation *seen = &guess->seen[index];
    const char *name = guess_variable(guess, index)->name;
    const char *permutation =
        str_format(guess->arena, "permutation(%s)%s", name, seen->range.low ? "" : " from 0");
    bool may_index = guess_is_integer(guess, index) && !bounds_has_given_ceiling(guess, index);
    bool may_permute = may_index && is_borne_out(guess, seen->pairs, PAIRS_OF_PERMUTATION);
    bool is_permutation = may_permute && adopt(guess, permutation);
    if (is_permutation || (may_index && find_parents(guess, index)))
        guess->findings[index].is_bounded = true;
    else
        find_order(guess, index);
}

/* A letter that stands just once in each test, as the S of a maze does. */
static void find_letter_habits(struct guess *guess, int index)
{
    const struct variable *variable = guess_variable(guess, index);
    const struct observation *seen = &guess->seen[index];
    bool is_grid = variable_is_repeated(guess->spec, variable);
    if (seen->letters['('] && adopt_property(guess, "brackets", index)) return;
    if (!is_borne_out(guess, is_grid ? seen->runs + 1 : seen->count, 3)) return;
    for (int letter = '!'; letter <= '~'; letter++) {
        bool may_mark = seen->letters[letter] && !isdigit(letter) && (is_grid || !islower(letter));
        if (!may_mark || (guess->is_for_shrinking && islower(letter)) || letter == '"' ||
            letter == '\\')
            continue;
        adopt(guess, str_format(guess->arena, "count(%s, \"%c\") = 1", variable->name, letter));
    }
}

static void find_own_habits(struct guess *guess, int index)
{
    const struct variable *variable = guess_variable(guess, index);
    const struct observation *seen = &guess->seen[index];
    bool is_repeated = variable_is_repeated(guess->spec, variable);
    bool is_string = variable->kind == VARIABLE_STRING;
    bool may_be_matrix =
        variable->scope != guess->spec->tests && variable->scope && (is_string || variable->length);
    if (may_be_matrix && is_borne_out(guess, seen->pairs, PAIRS_OF_PERMUTATION))
        adopt_property(guess, "symmetric", index);
    if (is_string)
        find_letter_habits(guess, index);
    else if (is_repeated && variable->kind == VARIABLE_NUMBER && !seen->has_text &&
             !variable->is_size)
        find_list_habits(guess, index);
}

static bool has_given_habit(const struct guess *guess, int index)
{
    const struct variable *wanted = &guess->wanted->variables.items[index];
    return wanted->graph || wanted->order || wanted->distinct || wanted->letter_counts.count;
}

void habits_find(struct guess *guess)
{
    for (int i = 0; i < (int)guess->spec->variables.count; i++) {
        if (has_given_habit(guess, i) || !guess->seen[i].count) continue;
        bool is_paired = is_pair(guess, i) && !has_given_habit(guess, i + 1);
        bool is_graph = is_paired && find_graph(guess, i);
        if (is_paired) find_pair_order(guess, i, is_graph);
        if (is_graph) {
            guess->findings[i].is_bounded = guess->findings[i + 1].is_bounded = true;
            i++;
        } else {
            find_own_habits(guess, i);
        }
    }
}
