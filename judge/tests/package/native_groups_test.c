/* The `groups` of our own problem.yaml, and the scores that solutions must get. */
#include "tests/package/loading.h"

static const char full_yaml[] = "groups:\n"
                                "  small: {points: 20, where: 'n <= 100, m <= 5', includes: hand}\n"
                                "  big: {points: 30, scoring: sum, needs: [sample, small]}\n"
                                "  all: {points: 50, scoring: min, includes: [big, small, hand],\n"
                                "        feedback: none}\n"
                                "generated: {small: {count: 1}}\n"
                                "solutions: {a.c: {score: [20, 50], groups: {big: {score: 15}}}}\n";

static void make_problem(const char *yaml)
{
    make_files("generator.c input.spec a.c testdata/sample/1.in testdata/hand/1.in "
               "testdata/big/x/1.in testdata/big/y/1.in");
    test_write("problem.yaml", yaml);
}

TEST(groups_go_as_listed_and_include_each_case_once)
{
    make_problem(full_yaml);
    struct problem problem = load(".", NULL);
    ck_assert_uint_eq(said.count, 0);
    ck_assert_str_eq(points_of(problem),
                     "sample/1=0@sample hand/1=0@hand small/hand/1=20@small small/001=20@small "
                     "big/x/1=15@big big/y/1=15@big all/hand/1=50@all all/small/001=50@all "
                     "all/big/x/1=50@all all/big/y/1=50@all");
    ck_assert(problem.scoring.is_scored && problem.scoring.root.max_score.value == 100);

    const struct group *small = &problem.groups.items[2], *big = &problem.groups.items[3];
    ck_assert(small->scoring.is_all_or_nothing && !big->scoring.stops_at_failure);
    ck_assert_str_eq(small->generated.path, "testdata/small");
    ck_assert_str_eq(str_join(test_arena, small->bounds.constraints, "|"), "n <= 100, m <= 5");
    ck_assert_uint_eq(big->scoring.dependencies.items[1], 2);
    ck_assert_int_eq(problem.groups.items[4].feedback, FEEDBACK_NONE);

    const struct test_case *included = &problem.cases.items[7];
    ck_assert_str_eq(included->input_path, "testdata/small/001.in");
    ck_assert_uint_eq(included->validator_args.count, 1);
    ck_assert_str_eq(str_join(test_arena, included->validator_args.items[0].args, " "),
                     "--group all");
    ck_assert_uint_eq(problem.cases.items[0].validator_args.count, 0);
}

TEST(a_score_implies_a_verdict_only_if_it_is_full)
{
    make_problem(full_yaml);
    const struct expectation *expected =
        load(".", NULL).material.solutions.items[0].expectations.items;
    ck_assert(expected[0].min_score.value == 20 && expected[0].max_score.value == 50);
    ck_assert(expected[1].min_score.value == 15 && !expected[0].verdicts && !expected[1].verdicts);
    make_problem("groups: {big: {points: 7}}\nsolutions: {a.c: {score: 7}}");
    expected = load(".", NULL).material.solutions.items[0].expectations.items;
    ck_assert_uint_eq(expected[0].verdicts, VERDICT_BIT(VERDICT_AC));
}

static const char *feedback_of(struct problem problem)
{
    struct strings parts = {0};
    LIST_EACH (group, problem.groups)
        strings_push(test_arena, &parts,
                     str_format(test_arena, "%s=%s", group->name, feedback_names[group->feedback]));
    return str_join(test_arena, parts, " ");
}

TEST(a_groups_name_closes_it_in_any_format_unless_it_says_otherwise)
{
    make_files("tests/Hidden/1.in tests/open/1.in tests/private/a/1.in "
               "tests/secretary/1.in tests/secrets/1.in");
    ck_assert_str_eq(feedback_of(load("tests", NULL)),
                     "Hidden=verdict open=full private/a=verdict secretary=full secrets=verdict");
    test_write("problem.yaml", "groups: {Hidden: {feedback: full}, private: {}}");
    struct problem problem = load(".", NULL);
    ck_assert_str_eq(feedback_of(problem),
                     "open=full secretary=full secrets=verdict Hidden=full private=verdict");
    ck_assert(!problem.scoring.is_scored);
}

TEST(what_would_count_for_nothing_gets_a_warning)
{
    make_problem("groups:\n  big: {points: 1, where: n < 5, need: sample}");
    ck_assert_int_eq(unlink("input.spec"), 0);
    load(".", NULL);
    ck_assert_uint_eq(said.count, 3);
    ASSERT_WARNED("problem.yaml", 1, "the cases of `hand` count for no points");
    ASSERT_WARNED("problem.yaml", 2, "where: is not checked");
    ASSERT_WARNED("problem.yaml", 2, "the key `need` is unknown");
}

TEST(a_bad_group_or_score_is_refused_with_the_way_out)
{
    static const char *const faults[][2] = {
        {"groups: [big]", "problem.yaml:1: groups: expected"},
        {"groups: {big: 20}", "big: expected"},
        {"groups: {large: {points: 1}}", "large: has no cases"},
        {"groups: {big: {points: -1}}", "must be from 0"},
        {"groups: {big: {scoring: sum}}", "needs the group's `points`"},
        {"groups: {big: {feedback: some}}", "not one of: full, verdict, none"},
        {"groups: {big: {needs: hand}}", "is for groups with `points`"},
        {"groups: {big: {points: 1, needs: tiny}}", "there is no group `tiny`"},
        {"groups: {big: {includes: big}}", "cannot name itself"},
        {"groups: {hand: {includes: big}, big: {}}", "`big` is judged after `hand`"},
        {"groups: {hand: {feedback: none}, big: {includes: hand}}", "would show students"},
        {"solutions: {a.c: {score: 1}}", "there are no points to score"},
        {"groups: {big: {points: 5}}\nsolutions: {a.c: {score: 6}}", "more than the 5 points"},
        {"groups: {big: {points: 5}}\nsolutions: {a.c: {score: [2, 1]}}", "must come first"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        make_problem(faults[i][0]);
        ASSERT_CONTAINS(refusal(".", NULL), faults[i][1]);
    }
}

TEST(damaged_groups_never_crash_the_loader)
{
    make_problem(full_yaml);
    load_damaged(".", "problem.yaml", full_yaml);
}
