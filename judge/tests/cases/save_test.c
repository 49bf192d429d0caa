/* Where new cases go, and under which names. */
#include "cases/save.h"

#include "base/file.h"
#include "tests/test.h"

static const char *save(const char *input)
{
    struct error error;
    struct case_contents contents = {bytes_of(input), bytes_of("answer")};
    return save_case(test_arena, &(struct save_location){"tests", .prefix = "a_"}, "seed-1",
                     &contents, &error);
}

TEST(a_case_is_saved_once_and_replaces_no_other)
{
    ck_assert_str_eq(save("1"), "tests/a_seed-1.in");
    ck_assert_str_eq(save("1"), "tests/a_seed-1.in");
    test_write("tests/a_seed-1-2.out", "mine");
    ck_assert_str_eq(save("2"), "tests/a_seed-1-3.in");
    ck_assert_str_eq(file_read_head(test_arena, "tests/a_seed-1.in", 10).data, "1");
}

TEST(a_contest_source_gets_its_name_before_its_cases)
{
    struct problem problem = problem_new(test_arena, "p", ".");
    ck_assert_str_eq(save_location_for(test_arena, &problem, NULL, "b2.cpp", true).prefix, "b2_");
    ck_assert_str_eq(save_location_for(test_arena, &problem, NULL, "main.cpp", true).prefix, "");
    ck_assert_str_eq(save_location_for(test_arena, &problem, NULL, "b2.cpp", true).folder, "tests");
}

TEST(a_package_that_needs_answers_takes_no_case_without_one)
{
    struct problem problem = problem_new(test_arena, "p", "p");
    problem.is_package = true;
    problem.cases_folder = "p/data";
    problem_add_case(test_arena, &problem, "1", "1.in", "1.ans");
    ck_assert_str_eq(save_location_for(test_arena, &problem, "p", "a.c", true).folder, "p/data");
    struct save_location apart = save_location_for(test_arena, &problem, "p", "a.c", false);
    ck_assert_str_eq(apart.folder, "stress-p");
    ck_assert(apart.is_apart && apart.must_be_named);
}
