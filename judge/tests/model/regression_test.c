#include "model/regression.h"

#include "tests/test.h"

static struct result result_of(enum verdict verdict, uint64_t output_hash)
{
    return (struct result){.name = "1", .verdict = verdict, .output_hash = output_hash};
}

/* The kinds of the changes, with a ! after each regression. */
static const char *changes(struct result before, struct result after, struct result_pair measured)
{
    struct run earlier = {.results = {&before, 1, 1}}, later = {.results = {&after, 1, 1}};
    struct report report = {0};
    struct result_pairs pairs = regression_pair(test_arena, &earlier, &later, &report.notes);
    LIST_EACH (pair, pairs) {
        pair->time = measured.time;
        pair->is_unsteady = measured.is_unsteady;
    }
    regression_add_changes(test_arena, &earlier, &later, pairs, &report);
    struct text text = {.arena = test_arena};
    LIST_EACH (change, report.changes)
        text_printf(&text, "%s%s ", change_kind_names[change->kind],
                    change->is_regression ? "!" : "");
    return text_string(&text);
}

static const char *verdict_changes(enum verdict before, enum verdict after)
{
    return changes(result_of(before, 1), result_of(after, 2), (struct result_pair){0});
}

TEST(only_a_case_that_passed_can_regress)
{
    ck_assert_str_eq(verdict_changes(VERDICT_AC, VERDICT_WA), "verdict! output ");
    ck_assert_str_eq(verdict_changes(VERDICT_RAN, VERDICT_RE), "verdict! ");
    ck_assert_str_eq(verdict_changes(VERDICT_WA, VERDICT_TLE), "verdict ");
    ck_assert_str_eq(verdict_changes(VERDICT_MLE, VERDICT_AC), "verdict ");
    ck_assert_str_eq(verdict_changes(VERDICT_TLE, VERDICT_TLE), "");
    ck_assert_str_eq(verdict_changes(VERDICT_SKIP, VERDICT_WA), "");
}

TEST(another_output_regresses_only_where_nothing_checks_it)
{
    ck_assert_str_eq(verdict_changes(VERDICT_AC, VERDICT_AC), "output ");
    ck_assert_str_eq(verdict_changes(VERDICT_RAN, VERDICT_RAN), "output! ");
    ck_assert_str_eq(
        changes(result_of(VERDICT_RAN, 0), result_of(VERDICT_RAN, 2), (struct result_pair){0}), "");
}

TEST(a_lower_score_is_a_worse_verdict)
{
    struct result more = result_of(VERDICT_AC, 1), less = result_of(VERDICT_AC, 2);
    more.score = (struct score){true, 7};
    less.score = (struct score){true, 6.5};
    ck_assert_str_eq(changes(more, less, (struct result_pair){0}), "verdict! output ");
    ck_assert_str_eq(changes(less, more, (struct result_pair){0}), "verdict output ");
}

TEST(a_fix_may_take_longer)
{
    struct result quick = result_of(VERDICT_AC, 1), slow = quick;
    slow.outcome.cpu_us = SECOND;
    ck_assert_str_eq(changes(quick, slow, (struct result_pair){.time = DIRECTION_UP}), "time! ");
    quick.verdict = VERDICT_WA;
    ck_assert_str_eq(changes(quick, slow, (struct result_pair){.time = DIRECTION_UP}),
                     "verdict time ");
}

TEST(a_verdict_that_comes_and_goes_is_no_change)
{
    struct result_pair unsteady = {.is_unsteady = true};
    ck_assert_str_eq(changes(result_of(VERDICT_AC, 1), result_of(VERDICT_TLE, 1), unsteady), "");
}

TEST(cases_pair_by_name_in_any_order)
{
    struct result before[] = {{"10", VERDICT_AC, .case_hash = 1},
                              {"9", .verdict = VERDICT_AC},
                              {"gone", .verdict = VERDICT_AC}};
    struct result after[] = {{"9", .verdict = VERDICT_AC}, {"10", VERDICT_WA, .case_hash = 2}};
    struct run earlier = {.results = {before, 3, 3}}, later = {.results = {after, 2, 2}};
    struct strings notes = {0};
    struct result_pairs pairs = regression_pair(test_arena, &earlier, &later, &notes);
    ck_assert_uint_eq(pairs.count, 1);
    ck_assert_ptr_eq(pairs.items[0].before, &before[1]);
    ck_assert_str_eq(str_join(test_arena, notes, "; "),
                     "1 case not compared, as the input or answer differs: 10; "
                     "1 case only on the old side: gone");
}

TEST(where_lower_is_better_a_higher_score_regresses)
{
    struct result less = result_of(VERDICT_AC, 1), more = result_of(VERDICT_AC, 2);
    less.score = (struct score){true, 6};
    more.score = (struct score){true, 7};
    struct run earlier = {.results = {&less, 1, 1}};
    struct run later = {.objective = OBJECTIVE_MIN, .results = {&more, 1, 1}};
    struct report report = {0};
    struct result_pairs pairs = regression_pair(test_arena, &earlier, &later, &report.notes);
    regression_add_changes(test_arena, &earlier, &later, pairs, &report);
    ck_assert(report.changes.items[0].is_regression);
}
