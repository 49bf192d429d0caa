/* Which of the cases near a source it takes as its own. */
#include "tests/package/loading.h"

/* The names of the cases that the first file, a source, takes from among the others. */
static const char *taken_from(const char *files)
{
    static int count;
    const char *folder = str_format(test_arena, "try%d", count++);
    struct problem problem;
    struct error error;
    struct strings names = str_split(test_arena, files, " ");
    LIST_EACH (name, names) test_write(path_join(test_arena, folder, *name), *name);
    bool is_loaded =
        try_load(NULL, path_join(test_arena, folder, names.items[0]), &problem, &error);
    return is_loaded ? names_of(problem) : str_copy(test_arena, error.message);
}

struct row {
    const char *files, *wanted;
};

/* With the names of the cases that are taken. */
static const struct row clear_folders[] = {
    /* The longest stem owns a case. */
    {"a_plus_b.cpp a.cpp a_1.in a_plus_b_1.in", "a_plus_b_1"},
    {"c.cpp c1.cpp c_1.in c1_1.in", "c_1"},
    {"c1.cpp c.cpp c_1.in c1_1.in c10_1.in", "c1_1"},
    /* Unnamed cases are anyone's. */
    {"a.cpp brute.cpp 1.in big.in", "1 big"},
    {"a.cpp in1.txt ans1.txt", "in1"},
    {"a.cpp input/input0.txt output/output0.txt", "input/input0"},
    {"main.cpp test.cpp test/sample-1.in", "sample-1"},
    {"a.cpp samples/1.in tests/1.in", "samples/1 tests/1"},
    {"a.cpp a_1.in tests/1.in", "a_1 tests/1"},
    {"1.cpp 1.in 2.in", "1 2"},
    /* Other folders are not entered. */
    {"a.cpp 1.in projects/b/2.in", "1"},
    /* A folder of cases counts beside those named for the source. */
    {"sum.cpp sum1.in tests/big.in", "sum1 tests/big"},
    {"sum.cpp tests/sum1.in tests/max1.in", "sum1"},
    {"solutions/a.cpp tests/1.in", "1"},
    /* A doubt about the cases of another source does no harm. */
    {"a.cpp b.cpp a1.in b1.in b1.ans b1.sol", "a1"},
    /* A file of an unknown kind owns no case. */
    {"a.cpp 1.in 1.ans 1.res 2.in 2.diff 3.in", "1 2 3"},
    {"a.cpp 1.input 1.answer", "1"},
    {"a.zig b.zig a1.in b1.in 1.in", "a1"},
    /* A source that the judge cannot build still owns its cases. */
    {"a.cpp b.rb c.HS a1.in b1.in c1.in 1.in", "a1"},
    /* The name of a source may follow a general word. */
    {"a.cpp b.cpp test_a_1.in test_b_1.in", "test_a_1"},
    {"b.cpp a.cpp sample-a.1.in sample-b.1.in", "sample-b.1"},
    {"a.cpp b.cpp inA1.txt outA1.txt inB1.txt outB1.txt", "inA1"},
    {"1.cpp 2.cpp test_1.in test_2.in", "test_1 test_2"},
    /* A source named by letter and title takes that letter. */
    {"B_Two_Sum.cpp A_Melon.cpp A1.in B1.in", "B1"},
    /* A folder named for the source is entered unless it has rules. */
    {"a.cpp b.cpp a/1.in a/2.in b/1.in", "a/1 a/2"},
    /* A numbered source may be a second attempt. */
    {"c1.cpp c2.cpp c1.in c2.in", "c1"},
    {"b.cpp a.cpp a2.cpp a2.in b1.in", "b1"},
    /* The templates of build tools are no inputs. */
    {"a.cpp 1.in Makefile.in config.h.in", "1"},
    /* Cases saved by stress are general ones. */
    {"sum.cpp sum/1.in seed-1.in slow-2.in", "seed-1 slow-2 sum/1"},
};

/* With a part of the error. */
static const struct row refused_folders[] = {
    /* Cases of doubtful ownership are refused. */
    {"main.cpp a_1.in b_1.in", "those like a_1.in or those like b_1.in"},
    {"1.cpp 2.cpp 1.in 2.in", "either 1.in alone, or 2.in"},
    {"c.cpp a_1.in", "a_1.in may be another problem's"},
    {"brute.cpp sum.cpp sum1.in", "sum1.in is named for another source"},
    /* A source named by letter and title takes that letter. */
    {"B_Two_Sum.cpp A1.in", "A1.in may be another problem's"},
    /* A folder named for the source is entered unless it has rules. */
    {"a.cpp a/1.in a/config.yaml", "found no cases"},
    {"a.cpp a/1.in a/checker.cpp", "found no cases"},
    /* A numbered source may be a second attempt. */
    {"a.cpp a2.cpp a1.in a2.in a3.in", "a2.in is either for a2 alone, or for a too"},
    {"a2.cpp a.cpp a1.in a2.in a3.in", "a2.in is either for a2 alone, or for a too"},
};

TEST(a_source_takes_the_cases_that_are_plainly_its_own)
{
    for (size_t i = 0; i < COUNT_OF(clear_folders); i++) {
        const struct row *row = &clear_folders[i];
        const char *taken = taken_from(row->files);
        ck_assert_msg(str_equal(taken, row->wanted), "%s: took %s", row->files, taken);
    }
}

TEST(a_source_with_no_clear_cases_is_refused)
{
    for (size_t i = 0; i < COUNT_OF(refused_folders); i++)
        ASSERT_CONTAINS(taken_from(refused_folders[i].files), refused_folders[i].wanted);
}

TEST(new_cases_need_no_clear_old_ones_and_get_the_checker)
{
    struct problem problem;
    struct error error;
    make_files("main.cpp checker.cpp a_1.in b_1.in");
    ck_assert(!package_load(test_arena, NULL, "main.cpp", PACKAGE_EVEN_EMPTY, &problem, &error));
    ck_assert(package_load(test_arena, NULL, "main.cpp", PACKAGE_FOR_NEW_CASES, &problem, &error));
    ck_assert(problem.has_unclear_cases && !problem.cases.count);
    ck_assert_uint_eq(problem.rules.checkers.count, 1);
}

TEST(cases_named_for_the_source_are_its_own)
{
    ck_assert_str_eq(taken_from("a.cpp b.cpp a_1.in a_1.ans a_2.in b_1.in ab_1.in"), "a_1 a_2");
    ASSERT_NOTICED(NULL, "taking 2 cases: try0/a_1.in, a_2.in");
    ASSERT_NOTICED(NULL, "leaving out 2 not named for a.cpp");
    ck_assert_str_eq(taken_from("A.cpp a.in1 a.ans1 b.in1"), "a.in1");
    ck_assert_str_eq(taken_from("a.cpp a_input0.txt a_output0.txt b_input0.txt"), "a_input0");
    ck_assert_str_eq(taken_from("a.cpp b.cpp tests/a/1.in tests/b/1.in"), "a/1");
    ck_assert_str_eq(taken_from("a_slow.py a.cpp b.cpp a_1.in b_1.in"), "a_1");
}

TEST(the_leftover_of_a_run_with_file_io_is_no_case)
{
    ck_assert_str_eq(taken_from("sum.cpp sum.in sum.out tests/1.in"), "1");
    ASSERT_WARNED(NULL, 0, "sum.in, which looks like the leftover of a run");
    ck_assert_str_eq(taken_from("sum.cpp sum.in sum.out"), "sum");
    ck_assert_str_eq(taken_from("sum.cpp sum.in sum.out sum2.in"), "sum sum2");
    ck_assert_str_eq(taken_from("a.cpp input.txt output.txt 1.in"), "1");
    ck_assert_str_eq(taken_from("a.cpp input.txt expected.txt 1.in"), "1 input");
}

TEST(own_cases_come_before_those_of_a_problem_further_up)
{
    make_files("1.in mine/a.cpp other/b.cpp other/2.in solutions/c.cpp solutions/3.in");
    test_write("problem.yaml", "name: Outer");
    ck_assert_str_eq(names_of(load(NULL, "mine/a.cpp")), "1");
    ck_assert_str_eq(names_of(load(NULL, "other/b.cpp")), "2");
    ck_assert_str_eq(names_of(load(NULL, "solutions/c.cpp")), "1");
}

TEST(a_source_is_never_its_own_checker)
{
    make_files("checker.cpp a.cpp tests/1.in");
    ck_assert_uint_eq(load(NULL, "checker.cpp").rules.checkers.count, 0);
    ck_assert_uint_eq(load(NULL, "a.cpp").rules.checkers.count, 1);
}

TEST(each_source_of_a_random_contest_gets_exactly_its_cases)
{
    static const char *const stems[] = {"a", "b", "b1", "b2", "ab", "P1001", "P10010", "two sum"};
    static const char *const styles[] = {"@_#.in", "@.in#", "@_input#.txt", "tests/@-#.in"};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        uint64_t state = seed;
        size_t counts[COUNT_OF(stems)];
        const char *style = str_format(test_arena, "%d/%s", (int)seed, styles[seed % 4]);
        for (size_t i = 0; i < COUNT_OF(stems); i++) {
            const char *pattern = str_replace(test_arena, style, "@", stems[i]);
            counts[i] = 1 + random_below(&state, 3);
            test_write(str_format(test_arena, "%d/%s.cpp", (int)seed, stems[i]), "");
            for (size_t k = 1; k <= counts[i]; k++)
                test_write(str_replace(test_arena, pattern, "#", str_format(test_arena, "%zu", k)),
                           "");
        }
        for (size_t i = 0; i < COUNT_OF(stems); i++) {
            struct problem problem =
                load(NULL, str_format(test_arena, "%d/%s.cpp", (int)seed, stems[i]));
            ck_assert_msg(problem.cases.count == counts[i] &&
                              str_starts_with(problem.cases.items[0].name, stems[i]),
                          "seed %d: %s got %s", (int)seed, stems[i], names_of(problem));
        }
    }
}

TEST(an_output_that_a_run_may_have_written_is_not_trusted_in_silence)
{
    ck_assert_str_eq(taken_from("milk.cpp milk.in milk.out 1.in 1.out"), "1");
    ck_assert_str_eq(taken_from("a.cpp input.txt output.txt"), "input");
    ASSERT_WARNED(NULL, 0, "output.txt as the answer; make sure that no run wrote it");
}

TEST(an_answer_with_no_input_is_named)
{
    ck_assert_str_eq(taken_from("a.cpp b.cpp a1.in a1.out a2.out b1.in b2.out out1"), "a1");
    ASSERT_WARNED(NULL, 0, "a2.out looks like an answer but has no input, so it is left out");
    ck_assert(!has_said(DIAGNOSTIC_WARNING, NULL, 0, "more"));
}
