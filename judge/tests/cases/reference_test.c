/* Which solution is taken as the reference. */
#include "cases/reference.h"

#include "tests/test.h"

static struct problem problem;

static void add_solution(const char *path, enum verdict verdict)
{
    struct solution solution = {.source.path = path};
    LIST_PUSH(test_arena, &solution.expectations,
              (struct expectation){.verdicts = VERDICT_BIT(verdict)});
    LIST_PUSH(test_arena, &problem.material.solutions, solution);
}

static const char *chosen(const char *solution, bool must_be_named)
{
    const struct source *reference =
        reference_choose(&problem, (struct reference_request){solution, must_be_named});
    return reference ? reference->path : "none";
}

TEST(only_a_solution_that_must_pass_is_a_reference)
{
    add_solution("wrong.c", VERDICT_WA);
    ck_assert_str_eq(chosen(NULL, false), "none");
    add_solution("right.py", VERDICT_AC);
    ck_assert_str_eq(chosen(NULL, false), "right.py");
    ck_assert_str_eq(chosen(NULL, true), "none");
}

TEST(the_solutions_own_toolchain_comes_first)
{
    add_solution("right.py", VERDICT_AC);
    add_solution("right.c", VERDICT_AC);
    ck_assert_str_eq(chosen("mine.cpp", false), "right.c");
    ck_assert_str_eq(chosen("mine.java", false), "right.py");
    ck_assert_str_eq(chosen("right.c", false), "right.py");
}

TEST(the_named_one_gives_way_only_to_avoid_judging_itself)
{
    problem.material.reference.path = "main.c";
    ck_assert_str_eq(chosen("main.c", false), "main.c");
    add_solution("other.c", VERDICT_AC);
    ck_assert_str_eq(chosen("mine.c", false), "main.c");
    ck_assert_str_eq(chosen("main.c", false), "other.c");
}
