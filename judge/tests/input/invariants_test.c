/* What is learnt from examples, and which inputs then keep to it. */
#include "input/infer/layout_infer.h"
#include "input/invariants_check.h"
#include "input/invariants_learn.h"
#include "input/parse.h"
#include "tests/test.h"

static struct layout layout;
static const struct invariants *fields;

/* Returns the first example, parsed. */
static struct parsed_input learn(struct strings texts)
{
    struct token_lines *lines = NEW_ARRAY(test_arena, struct token_lines, texts.count);
    struct parsed_input *examples = NEW_ARRAY(test_arena, struct parsed_input, texts.count);
    for (size_t i = 0; i < texts.count; i++)
        lines[i] = token_lines_read(test_arena, texts.items[i]);
    layout = layout_infer(lines, texts.count);
    for (size_t i = 0; i < texts.count; i++)
        examples[i] = parse_by_layout(test_arena, &layout, &lines[i], false);
    fields = invariants_learn(test_arena, examples, texts.count);
    return examples[0];
}

static bool holds(const char *text)
{
    struct token_lines lines = token_lines_read(test_arena, text);
    struct parsed_input input = parse_by_layout(test_arena, &layout, &lines, false);
    return invariants_hold(fields, &input);
}

TEST(the_example_of_fields_and_lists_is_so)
{
    const char *text = "3 2\n7 1 4\n1 3\n2 2\n";
    struct parsed_input input = learn(STRINGS(text));
    ck_assert_str_eq(parsed_input_text(test_arena, &input), text);
    ck_assert_int_eq(input.field_count, 5);
    ck_assert_int_eq(parsed_input_list_size(&input, 2), 3);
    ck_assert_int_eq(parsed_input_list_size(&input, 3), 2);
    const struct parsed_cell *last = &input.cells.items[input.cells.count - 1];
    ck_assert_int_eq(last->field, 4);
    ck_assert_int_eq(last->entries[AXIS_ROW].list, 3);
    ck_assert_int_eq(last->entries[AXIS_ROW].index, 1);
}

TEST(a_weighted_tree_is_known_and_kept)
{
    learn(STRINGS("4\n1 2 70\n2 3 90\n4 2 80\n", "5\n2 1 15\n2 3 15\n3 4 60\n5 3 20\n"));
    const struct invariants *u = &fields[1], *v = &fields[2], *w = &fields[3];
    ck_assert(u->is_edge_start && v->is_edge_end);
    ck_assert(u->slot == 0 && v->slot == 0 && v->base == 1);
    ck_assert(v->flags & INVARIANT_CONNECTED);
    ck_assert_int_eq(w->slot, INVARIANTS_NO_SLOT);
    ck_assert_uint_eq(w->flags & (INVARIANT_POSITIVE | INVARIANT_DISTINCT), INVARIANT_POSITIVE);

    ck_assert(holds("3\n1 2 1\n2 3 1\n"));
    ck_assert(!holds("3\n1 2 1\n2 1 1\n"));
    ck_assert(!holds("3\n1 2 0\n2 3 1\n"));
}

TEST(a_permutation_from_zero_is_known_and_kept)
{
    learn(STRINGS("4\n2 0 3 1\n"));
    ck_assert_int_eq(fields[1].base, 0);
    ck_assert(holds("2\n1 0\n"));
    ck_assert(!holds("2\n1 1\n"));
    ck_assert(!holds("2\n2 0\n"));
}

TEST(one_example_against_an_order_ends_it)
{
    learn(STRINGS("3\n10 20 20\n"));
    ck_assert(!holds("2\n20 10\n"));
    learn(STRINGS("3\n10 20 20\n", "2\n70 60\n"));
    ck_assert(holds("2\n20 10\n"));
}

TEST(a_minimum_takes_four_sightings)
{
    const char *pair = "2\n70 60\n", *triple = "3\n10 30 20\n";
    learn(STRINGS(triple, pair, pair, pair));
    ck_assert(holds("1\n50\n"));
    learn(STRINGS(triple, pair, pair, pair, pair));
    ck_assert(!holds("1\n50\n"));
}

TEST(a_letter_seen_once_in_each_example_stays_once)
{
    learn(STRINGS("2 3\n#..\n.S#\n", "3 2\nS.\n##\n..\n"));
    ck_assert(holds("1 2\nS.\n"));
    ck_assert(!holds("1 2\n#.\n"));
    ck_assert(!holds("1 2\nSS\n"));
}

TEST(many_numbers_far_below_a_count_are_no_indices)
{
    learn(STRINGS("100 8\n9 9 9 9 9 9 9 9\n"));
    ck_assert_int_eq(fields[2].slot, 0);
    learn(STRINGS("100 3\n9 9 9\n", "100 6\n9 9 9 9 9 9\n"));
    ck_assert_int_eq(fields[2].slot, INVARIANTS_NO_SLOT);
}
