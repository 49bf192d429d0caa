/* Library Checker's problems. */
#include "tests/package/damage.h"
#include "tests/package/loading.h"

#define TIME "timelimit = 2.5\n"
#define EXAMPLE "[[tests]]\nname = 'example.in'\nnumber = 1\n"
#define HASH "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

static void make_problem(const char *info)
{
    make_files("common/random.h checker.cpp verifier.cpp sol/correct.cpp gen/example_00.in");
    test_write("hash.json", "{\"example_00.in\": \"" HASH "\",\n\"example_00.out\": \"" HASH "\"}");
    test_write("info.toml", info);
}

static const char whole[] =
    "title = 'A + B'\n" TIME "forum = 'x'\n" EXAMPLE "[[tests]]\nname = 'max.cpp'\nnumber = 1\n"
    "[[tests]]\nname = 'small.cpp'\nnumber = 2\n"
    "[[solutions]]\nname = 'wa.cpp'\nexpect = 'WA'\nallow_tle = true\n"
    "[[solutions]]\nname = 'f.cpp'\nfunction = true\nwrong = false\n"
    "[params]\nN = -1_000\nE = 1e-9\nS = '12'\n";

static void make_whole(void)
{
    make_problem(whole);
    make_files("gen/max.cpp gen/small.cpp sol/wa.cpp sol/f.cpp sol/other.py grader/grader.cpp");
}

TEST(limits_cases_and_expectations_are_read)
{
    make_whole();
    struct problem problem = load(".", NULL);
    ck_assert_str_eq(problem.title, "A + B");
    ck_assert_int_eq(problem.limits.cpu_us, 2500 * MILLISECOND);
    ck_assert_str_eq(names_of(problem), "example_00 max_00 small_00 small_01");
    ck_assert_str_eq(problem.cases.items[0].origin->answer_pin.sha256, HASH);
    ck_assert_str_eq(problem.cases.items[3].origin->args.items[0], "1");
    ck_assert_int_eq(problem.cases.items[3].limits.memory_bytes, GIB);
    ck_assert_str_eq(problem.material.seeded_calls.items[0].generator.path, "gen/small.cpp");

    const struct solution *solutions = problem.material.solutions.items;
    const struct expectation *wrong = solutions[1].expectations.items;
    ck_assert_str_eq(verdict_set_name(test_arena, wrong->required), "WA");
    ck_assert_uint_eq(wrong->permitted,
                      wrong->required | VERDICT_BIT(VERDICT_AC) | VERDICT_BIT(VERDICT_TLE));
    ck_assert_str_eq(solutions[2].source.graders.files.items[0], "grader/grader.cpp");
    ASSERT_CONTAINS(problem.material.skipped.items[0], "sol/other.py");
    ASSERT_WARNED("hash.json", 0, "6 files cannot be checked, from max_00.in on");
    ck_assert_uint_eq(said.count, 1);
}

TEST(params_become_a_header_outside_the_package)
{
    make_whole();
    const char *folder = load(".", NULL).material.reference.include_folders.items[2];
    const char *header =
        file_read_head(test_arena, path_join(test_arena, folder, "../params.h"), KIB).data;
    ck_assert_str_eq(header, "#define N (long long)-1000\n#define E 1e-9\n#define S \"12\"\n");
    ck_assert(!path_exists("params.h"));

    test_write("params.h", header);
    load(".", NULL);
    ck_assert(!has_said(DIAGNOSTIC_WARNING, "params.h", 0, ""));
    test_write("params.h", "#define N 1\n");
    load(".", NULL);
    ASSERT_WARNED("params.h", 0, "differs from [params]");
}

TEST(what_is_not_used_is_named)
{
    make_problem(TIME "memory = 1\n" EXAMPLE "seed = 1\n");
    make_files("gen/example_01.in gen/shared.hpp in/example_00.in");
    test_write("hash.json", "{\n\"old_00.in\": \"\"}");
    load("info.toml", NULL);
    ASSERT_WARNED("info.toml", 2, "`memory` is not understood");
    ASSERT_WARNED("info.toml", 6, "`seed` is not understood");
    ASSERT_WARNED("hash.json", 2, "`old_00.in`");
    ASSERT_WARNED("gen/example_01.in", 0, "not used");
    ck_assert_uint_eq(said.count, 5);
    load("in", NULL);
    ASSERT_WARNED(NULL, 0, "info.toml is ignored; name its folder");
}

TEST(a_damaged_problem_is_refused_with_file_line_and_cause)
{
    static const char *const faults[][2] = {
        {EXAMPLE, "info.toml:1: needs a `timelimit`"},
        {TIME, "info.toml:1: has no [[tests]]"},
        {TIME "[[tests]\n", "info.toml:2: this is not valid TOML"},
        {TIME "[[tests]]\nnumber = 1", "info.toml:2: expected a table with a `name`"},
        {TIME "[[tests]]\nname = 'a.in'", "info.toml:2: the test needs a `number`"},
        {TIME "[[tests]]\nname = 'a.in'\nnumber = 1", "info.toml:3: name: gen/a_00.in is missing"},
        {TIME "[[tests]]\nname = 'a.cpp'\nnumber = 1", "info.toml:3: name: gen/a.cpp does not"},
        {TIME "[[tests]]\nname = '../a.in'\nnumber = 1", "with no folder"},
        {TIME EXAMPLE "[[tests]]\nname = 'a.in'\nnumber = 5000", "more than 5000 cases"},
        {TIME EXAMPLE EXAMPLE, "info.toml:6: name: an earlier test makes example_00 too"},
        {TIME "checker = 'c.cpp'\n" EXAMPLE, "info.toml:2: checker: c.cpp does not exist"},
        {TIME "[[solutions]]\nname = 'a.cpp'\nexpect = 'MLE'", "info.toml:4: expect: \"MLE\""},
        {TIME "[[solutions]]\nname = 'a.cpp'\nfunction = true", "needs grader/grader.cpp"},
        {TIME "[params]\nA = true", "info.toml:3: A: expected a number"},
        {TIME "[params]\nA = \"\\n\"", "cannot hold a quote or a line break"},
        {TIME "[params]\n'a b' = 1", "no name for a C++ macro"},
    };
    make_files("sol/a.cpp");
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        make_problem(faults[i][0]);
        ASSERT_CONTAINS(refusal(".", NULL), faults[i][1]);
    }
    make_problem(TIME EXAMPLE);
    test_write("hash.json", "{\n\"example_00.in\": \"12\"}");
    ASSERT_CONTAINS(refusal(".", NULL), "hash.json:2: example_00.in: expected a SHA-256");
    unlink("sol/correct.cpp");
    ASSERT_CONTAINS(refusal(".", NULL), "sol/correct.cpp: is missing");
    unlink("checker.cpp");
    ASSERT_CONTAINS(refusal(".", NULL), "checker.cpp: is missing");
}

TEST(any_damage_is_survived)
{
    make_whole();
    assert_survives_damage("info.toml", 200);
    assert_survives_damage("hash.json", 50);
}
