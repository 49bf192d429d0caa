/* The layouts that examples lead to, and what they cost. */
#include "input/infer/layout_infer.h"

#include "input/infer/layout_cost.h"
#include "tests/test.h"

static struct layout infer(struct strings texts)
{
    struct token_lines *examples = NEW_ARRAY(test_arena, struct token_lines, texts.count);
    for (size_t i = 0; i < texts.count; i++)
        examples[i] = token_lines_read(test_arena, texts.items[i]);
    return layout_infer(examples, texts.count);
}

/* Slots are called a, b, c and so on. */
static void add_extent(struct text *text, const struct layout_extent *extent)
{
    static const char *const names[] = {
        [EXTENT_FREE] = "any", [EXTENT_PREFIXED] = "prefixed", [EXTENT_KEYED] = "keyed"};
    if (extent->kind == EXTENT_FIXED) {
        text_printf(text, "%d", extent->plus);
    } else if (extent->kind == EXTENT_COUNTED) {
        if (extent->times > 1) text_printf(text, "%d", extent->times);
        text_printf(text, "%c", 'a' + extent->slot);
        if (extent->plus) text_printf(text, "%+d", extent->plus);
    } else {
        text_add(text, names[extent->kind]);
    }
}

/* Each step as "rows x width". */
static const char *describe(struct layout layout)
{
    struct text text = {.arena = test_arena};
    if (layout.has_tests) text_add(&text, "tests: ");
    for (int i = 0; i < layout.step_count; i++) {
        if (i) text_add(&text, ", ");
        add_extent(&text, &layout.steps[i].rows);
        text_add(&text, " x ");
        add_extent(&text, &layout.steps[i].width);
        if (layout.steps[i].of_letters) text_add(&text, " letters");
    }
    return text_string(&text);
}

#define ASSERT_LAYOUT(wanted, ...) ck_assert_str_eq(describe(infer(STRINGS(__VA_ARGS__))), wanted)

TEST(counts_explain_rows_and_widths)
{
    ASSERT_LAYOUT("1 x 2, 1 x a, b x 2", "3 2\n7 1 4\n1 3\n2 2\n");
    ASSERT_LAYOUT("1 x 1, a-1 x 2", "4\n1 2\n2 3\n2 4\n");
    ASSERT_LAYOUT("1 x 1, 1 x 2a", "3\n1 2 3 4 5 6\n");
    ASSERT_LAYOUT("1 x 2, a x b letters", "2 3\n#..\n.S#\n");
}

TEST(rows_may_say_their_own_width)
{
    ASSERT_LAYOUT("1 x 1, a x prefixed", "3\n2 7 8\n1 9\n4 5 5 5 5\n");
    ASSERT_LAYOUT("1 x 1, a x keyed", "4\nadd 5\npop\nadd 7\npop\n");
}

TEST(a_first_line_may_count_tests)
{
    ASSERT_LAYOUT("tests: 1 x 1, 1 x a", "2\n3\n9 8 7\n2\n5 6\n");
}

TEST(more_examples_settle_what_one_leaves_open)
{
    ASSERT_LAYOUT("1 x 1, a x 2", "2\n5 8\n6 9\n");
    ASSERT_LAYOUT("1 x 1, a x a", "2\n5 8\n6 9\n", "3\n1 2 3\n4 5 6\n7 8 9\n");
}

TEST(what_nothing_explains_is_free_form)
{
    ASSERT_LAYOUT("any x any", "x y z\nab\n", "10 20\n30 40 50\n60\n70 80 90 99\n");
}

/* Of a layout that fits the text. */
static int cost_of(struct layout layout, const char *text)
{
    struct token_lines lines = token_lines_read(test_arena, text);
    struct layout_cursor cursor;
    for (int64_t tests = layout_start(&layout, &lines, &cursor); tests > 0; tests--)
        ck_assert(layout_read_test(&layout, &lines, &cursor));
    ck_assert_uint_eq(cursor.line, lines.count);

    struct layout_cost cost = {.total = layout.has_tests ? LAYOUT_COST_OF_TESTS : 0};
    struct layout before = layout;
    for (before.step_count = 0; before.step_count < layout.step_count; before.step_count++)
        layout_cost_add(&cost, &before, &layout.steps[before.step_count], cursor.slots[0]);
    return cost.total;
}

TEST(the_example_of_costs_adds_up)
{
    const char *text = "3 2\n7 1 4\n1 3\n2 2\n";
    struct layout layout = infer(STRINGS(text));
    ck_assert_int_eq(cost_of(layout, text), 14);
    layout.steps[2].rows = (struct layout_extent){EXTENT_COUNTED, .times = 1, .plus = -1};
    ck_assert_int_eq(cost_of(layout, text), 18);
    ck_assert_int_eq(cost_of(layout_free_form(), text), 64);
}

TEST(the_example_of_inference_adds_up)
{
    const char *text = "2\n5 8\n6 9\n";
    struct layout layout = infer(STRINGS(text));
    ck_assert_int_eq(cost_of(layout, text), 9);
    layout.steps[1].width = (struct layout_extent){EXTENT_COUNTED, .times = 1};
    ck_assert_int_eq(cost_of(layout, text), 12);
    layout = infer(STRINGS(text, "3\n1 2 3\n4 5 6\n7 8 9\n"));
    ck_assert_int_eq(cost_of(layout, text), 8);

    struct layout_step pair = {.rows.plus = 1, .width.plus = 2};
    struct layout tests = {.has_tests = true, .step_count = 1, .steps = {pair}};
    ck_assert_int_eq(cost_of(tests, text), 11);
}
