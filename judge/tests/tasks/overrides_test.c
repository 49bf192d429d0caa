/* The command line's last word on a problem. */
#include "tasks/overrides.h"

#include "tests/test.h"

static struct problem problem;
static struct error error;

static bool apply(struct overrides overrides)
{
    return overrides_apply(test_arena, &overrides, &problem, &error);
}

static const char *chosen(const char *glob)
{
    struct strings names = STRINGS("sample/1", "hand/a*", "hand/ab", "hand/b"), kept = {0};
    problem = problem_new(test_arena, "p", ".");
    LIST_EACH (name, names) problem_add_case(test_arena, &problem, *name, "", "");
    if (!overrides_choose_cases(&(struct overrides){.case_globs = STRINGS(glob)}, &problem, &error))
        return error.message;
    LIST_EACH (test_case, problem.cases) strings_push(test_arena, &kept, test_case->name);
    return str_join(test_arena, kept, " ");
}

TEST(a_limit_reaches_every_case_and_leaves_the_others)
{
    problem = problem_new(test_arena, "p", ".");
    problem.material.timing.is_derived = true;
    problem_add_case(test_arena, &problem, "1", "", "")->limits.memory_bytes = MIB;
    ck_assert(apply((struct overrides){.limits.cpu_us = 7}));
    ck_assert_int_eq(problem.cases.items->limits.cpu_us, 7);
    ck_assert_int_eq(problem.cases.items->limits.memory_bytes, MIB);
    ck_assert(!problem.material.timing.is_derived);
}

TEST(a_tolerance_does_not_replace_a_checker_unasked)
{
    struct overrides tolerant = {.comparison = {COMPARE_TOKENS, .has_tolerance = true}};
    LIST_PUSH(test_arena, &problem.rules.checkers, (struct source){.path = "check.c"});
    problem.name = "p";
    ck_assert(!apply(tolerant));
    ASSERT_CONTAINS(error.message, "add --compare tokens");
    tolerant.has_mode = true;
    ck_assert(apply(tolerant));
    ck_assert_uint_eq(problem.rules.checkers.count, 0);
}

TEST(file_io_takes_a_stem_or_both_names)
{
    ck_assert(apply((struct overrides){.file_io = "sum.in"}));
    ck_assert_str_eq(problem.rules.output_file, "sum.out");
    ck_assert(apply((struct overrides){.file_io = "input.txt,output.txt"}));
    ck_assert_str_eq(problem.rules.input_file, "input.txt");
    ck_assert(!apply((struct overrides){.file_io = "../a"}));
    ck_assert(!apply((struct overrides){.file_io = "a,"}));
}

TEST(a_name_comes_before_a_pattern)
{
    ck_assert_str_eq(chosen("hand"), "hand/a* hand/ab hand/b");
    ck_assert_str_eq(chosen("hand/a*"), "hand/a*");
    ck_assert_str_eq(chosen("*/?b"), "hand/ab");
    ASSERT_CONTAINS(chosen("big"), "their names go from sample/1 to hand/b");
}
