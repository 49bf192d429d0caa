/* Folders of cases with no package round them. */
#include "tests/package/loading.h"

#include "base/folder.h"

#include <sys/stat.h>

/* Each is an input and its answer, with # for the number. */
static const char *const namings[][2] = {
    {"#.in", "#.ans"},
    {"#.in", "#.out"},
    {"task.g1-#.in", "task.g1-#.sol"},
    {"#", "#.a"},
    {"#.dat", "#.ans"},
    {"test/sample-#.in", "test/sample-#.out"},
    {"in#.txt", "ans#.txt"},
    {"in#.txt", "out#.txt"},
    {"input/input#.txt", "output/output#.txt"},
    {"input#.txt", "output#.txt"},
    {"Input#.txt", "Output#.txt"},
    {"x.in#", "x.ou#"},
    {"x.in#", "x.out#"},
    {"X#.IN", "X#.OUT"},
    {"X#.INP", "X#.OUT"},
    {"#.in.txt", "#.out.txt"},
    {"in/random_#.txt", "out/random_#.txt"},
    {"in/way_out_#.txt", "out/way_out_#.txt"},
    {"in/out_of_range#", "out/out_of_range#"},
    {"in/#_in.txt", "out/#_out.txt"},
    {"in/abc#.in", "out/abc#.out"},
    {"input/#.in", "input/#.out"},
    {"test#_input.txt", "test#_output.txt"},
    {"task.in.#", "task.out.#"},
    {"task.dummy.in.#a", "task.dummy.out.#a"},
    {"I.#", "O.#"},
    {"sampleInput#.txt", "sampleOutput#.txt"},
    {"input#.txt", "expected_output#.txt"},
    {"input#.txt", "expectedOutput#.txt"},
    {"input/#.txt", "expected_output/#.txt"},
    {"#.in", "#.expected.out"},
    {"#_expected.in", "#_expected.out"},
    {"a_#.in", "a_#.ans"},
    {"a_input#.txt", "a_output#.txt"},
    {"#/input.txt", "#/output.txt"},
    {"fan-out-#.in", "fan-out-#.ans"},
    {"-a 'b\" é#.in", "-a 'b\" é#.out"},
};

static const char *numbered(const char *folder, const char *pattern, uint64_t number)
{
    const char *digits = str_format(test_arena, "%d", (int)number);
    return path_join(test_arena, folder, str_replace(test_arena, pattern, "#", digits));
}

TEST(every_naming_pairs_its_files_in_natural_order)
{
    for (uint64_t seed = 0; seed < 2 * COUNT_OF(namings); seed++) {
        const char *const *naming = namings[seed % COUNT_OF(namings)];
        const char *folder = numbered(".", "set#", seed);
        struct strings wanted = {0};
        uint64_t state = seed;
        for (uint64_t number = random_below(&state, 3); number < 120;
             number += 1 + random_below(&state, 4 + number * 2)) {
            const char *input = test_write(numbered(folder, naming[0], number), "in");
            const char *answer = test_write(numbered(folder, naming[1], number), "out");
            strings_push(test_arena, &wanted, str_format(test_arena, "%s>%s", input, answer));
        }
        make_files(str_replace(
            test_arena, "@/README.txt @/a.cpp @/._1.in @/__MACOSX/1.in @/out.png", "@", folder));
        const char *got = files_of(load(folder, NULL));
        ck_assert_msg(str_equal(got, str_join(test_arena, wanted, " ")), "seed %d: %s", (int)seed,
                      got);
        ck_assert_uint_eq(said.count, 0);
    }
}

TEST(a_name_is_the_path_without_the_extension)
{
    make_files("2.in 10.in a.in1 a.in2 b/1.in b/c/1.in input/input0.txt x.in x.inp");
    struct problem problem = load(".", NULL);
    ck_assert_str_eq(names_of(problem), "2 10 a.in1 a.in2 x x.inp b/1 b/c/1 input/input0");
    ck_assert_str_eq(problem.groups.items[problem.cases.items[7].group].name, "b/c");
}

TEST(ans_beats_out_and_an_input_may_have_neither)
{
    make_files("1.in 1.out 1.ans 2.in fan-in.in fan-in.ans fan-out.in fan-out.ans");
    ck_assert_str_eq(files_of(load(".", NULL)),
                     "1.in>1.ans 2.in> fan-in.in>fan-in.ans fan-out.in>fan-out.ans");
}

TEST(namings_can_share_a_folder)
{
    make_files("1.in 1.out in1.txt out1.txt input1.txt output1.txt 1.txt notes-in-class.txt");
    ck_assert_str_eq(files_of(load(".", NULL)),
                     "1.in>1.out in1.txt>out1.txt input1.txt>output1.txt");
}

TEST(a_compiled_program_is_no_answer_and_no_input)
{
    make_files("a.in 1.in 2.in 2.out 3.a");
    test_write("a.out", "\177ELF");
    ck_assert_int_eq(chmod(test_write("1.out", "\177ELF"), 0755), 0);
    ck_assert_int_eq(chmod(test_write("3", "\177ELF"), 0755), 0);
    ck_assert_int_eq(chmod("2.out", 0755), 0);
    ck_assert_str_eq(files_of(load(".", NULL)), "1.in> 2.in>2.out a.in>");
}

TEST(two_readings_are_refused_with_both_named)
{
    make_files("a/1.in a/1.ans a/1.sol b/1.in b/1.IN b/1.out");
    ASSERT_CONTAINS(refusal("a", NULL), "1.ans and 1.sol differ");
    ASSERT_CONTAINS(refusal("b", NULL), "1.out could answer either 1.IN or 1.in");
    test_write("a/1.sol", "a/1.ans");
    ck_assert_str_eq(names_of(load("a", NULL)), "1");
}

TEST(an_answer_without_an_input_is_pointed_out)
{
    make_files("1.in 1.ans 2.ans");
    load(".", NULL);
    ASSERT_WARNED(NULL, 0, "2.ans looks like an answer but has no input");
}

TEST(unmarked_texts_are_inputs_only_for_want_of_others)
{
    make_files("puzzle10.txt puzzle2.txt readme.txt");
    ck_assert_str_eq(files_of(load(".", NULL)), "puzzle2.txt> puzzle10.txt>");
    make_files("1.in");
    ck_assert_str_eq(names_of(load(".", NULL)), "1");
}

TEST(no_cases_says_where_it_looked_and_for_what)
{
    make_files("d/a.cpp");
    ASSERT_CONTAINS(refusal("d", NULL), "d: found no cases in it or below it.\nLooked for X.in");
    ASSERT_CONTAINS(refusal(NULL, "d/a.cpp"), "beside it and in test/, tests/ and samples/");
    ASSERT_CONTAINS(refusal("nowhere", NULL), "nowhere: there is no such folder");
}

TEST(a_folder_of_packages_is_not_read_as_loose_cases)
{
    make_files("set/a/problem.yaml set/a/1.in set/b/1.in");
    ASSERT_CONTAINS(refusal("set", NULL), "set: holds a problem of its own, a;");
}

TEST(a_link_back_to_a_parent_is_not_followed)
{
    make_files("d/sub/1.in");
    ck_assert(symlink("..", "d/sub/up") == 0 && symlink(".", "d/here") == 0);
    ck_assert_str_eq(names_of(load("d", NULL)), "sub/1");
}

TEST(nesting_past_the_limit_is_refused)
{
    struct text path = {.arena = test_arena};
    for (int depth = 0; depth <= FOLDER_MAX_DEPTH; depth++) text_add(&path, "d/");
    test_write(path_join(test_arena, path.data, "1.in"), "");
    ASSERT_CONTAINS(refusal(".", NULL), "nest more than 32 deep");
}

TEST(a_checker_in_the_folder_is_taken_and_named)
{
    make_files("a/1.in a/checker.py a/checker.h b/1.in b/check.cpp b/interactor.cpp c/1.in");
    ck_assert_str_eq(load("a", NULL).rules.checkers.items[0].path, "a/checker.py");
    ASSERT_NOTICED(NULL, "taking a/checker.py as the checker");
    struct problem problem = load("b", NULL);
    ck_assert_uint_eq(problem.rules.checkers.count, 0);
    ck_assert_str_eq(problem.rules.interactor.path, "b/interactor.cpp");
    test_write("c/check.cpp", "#include \"testlib.h\"\n");
    ck_assert_uint_eq(load("c", NULL).rules.checkers.count, 1);
    make_files("a/checker.cpp");
    ASSERT_CONTAINS(refusal("a", NULL), "could be the checker");
}
