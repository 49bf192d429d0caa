#include "model/expectation.h"
#include "model/score.h"
#include "tests/test.h"

#define BIT(name) VERDICT_BIT(VERDICT_##name)

static struct problem problem;
static struct solution solution;
static struct run run;

/* "a/1=AC a/2=WA ...". Returns the surprises. */
static const char *check(const char *results)
{
    struct strings words = str_split(test_arena, results, " =");
    problem.cases.count = 0;
    run = (struct run){0};
    for (size_t i = 0; i + 1 < words.count; i += 2) {
        struct result result = {.name = words.items[i], .checker_message = "read 7 numbers"};
        ck_assert(verdict_parse(words.items[i + 1], &result.verdict));
        problem_add_case(test_arena, &problem, result.name, "", "")->points = 10;
        LIST_PUSH(test_arena, &run.results, result);
    }
    score_run(test_arena, &problem, &run);
    expectation_check(test_arena, &problem, &solution, &run);
    return str_join(test_arena, run.surprises, "|");
}

static void expect(const char *group, unsigned verdicts)
{
    LIST_PUSH(test_arena, &solution.expectations,
              (struct expectation){group ? SCOPE_GROUP : SCOPE_OTHER_GROUPS, group,
                                   .verdicts = verdicts});
}

TEST(the_first_failure_is_what_counts)
{
    expect(NULL, BIT(WA));
    ck_assert_str_eq(check("a/1=AC a/2=WA b/1=TLE"), "");
    ck_assert_str_eq(run.expected, "WA");
    ck_assert_str_eq(check("a/1=RE a/2=WA"), "expected WA, got RE");
    ck_assert_int_eq(expectation_needs(&problem, &solution), NEEDS_FIRST_FAILURE);
}

TEST(a_named_group_is_left_out_of_the_verdict)
{
    expect(NULL, BIT(AC));
    expect("hard", BIT(TLE) | BIT(MLE));
    ck_assert_str_eq(check("hard/1=MLE z/1=AC"), "");
    ck_assert_str_eq(run.expected, "AC; hard: TLE or MLE");
    ck_assert_str_eq(check("hard/1=AC z/1=WA"),
                     "expected AC, got WA|hard: expected TLE or MLE, got AC");
    ck_assert_int_eq(expectation_needs(&problem, &solution), NEEDS_FIRST_FAILURE_OF_GROUPS);
}

TEST(a_policy_counts_memory_as_a_crash)
{
    LIST_PUSH(test_arena, &solution.expectations, (struct expectation){.verdicts = BIT(RE)});
    ck_assert_str_eq(check("1=MLE"), "expected RE, got MLE");
    problem.material.overruns_count_as_re = true;
    ck_assert_str_eq(check("1=MLE"), "");
}

TEST(an_expectation_holds_on_the_cases_that_it_names)
{
    LIST_PUSH(test_arena, &solution.expectations,
              (struct expectation){.scope = SCOPE_GLOBS,
                                   .subset = "secret/big*",
                                   .globs = STRINGS("secret/big*"),
                                   .permitted = BIT(AC) | BIT(TLE),
                                   .required = BIT(TLE),
                                   .message = "7 numbers"});
    ck_assert_str_eq(check("secret/a=WA secret/big/1=AC secret/big/2=TLE"), "");
    ck_assert_str_eq(check("secret/a=TLE secret/big/1=WA"),
                     "secret/big/1 got WA, where only AC or TLE is permitted|"
                     "secret/big*: no case got TLE");
    solution.expectations.items->message = "8 numbers";
    ASSERT_CONTAINS(check("secret/big/1=TLE"), "no message of the checker holds \"8 numbers\"");
    ck_assert_int_eq(expectation_needs(&problem, &solution), NEEDS_ALL);
}

TEST(scores_are_held_to_their_range_and_a_partial_one_falls_short)
{
    problem.scoring.is_scored = true;
    LIST_PUSH(test_arena, &solution.expectations, (struct expectation){.is_partial = true});
    LIST_PUSH(test_arena, &solution.expectations,
              (struct expectation){.min_score = {true, 5}, .max_score = {true, 10}});
    ck_assert_str_eq(check("1=AC 2=WA"), "");
    ck_assert_str_eq(check("1=AC 2=AC"),
                     "expected a partial score, got the full one|expected score 5 to 10, got 20");
}

TEST(what_does_not_compile_never_meets_an_expectation)
{
    LIST_PUSH(test_arena, &solution.expectations, (struct expectation){.permitted = BIT(AC)});
    run.verdict = VERDICT_CE;
    expectation_check(test_arena, &problem, &solution, &run);
    ck_assert_int_eq(run_exit_status(&run), EXIT_SOLUTION_FAILED);
}
