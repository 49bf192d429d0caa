/* Our own problem.yaml. */
#include "tests/package/loading.h"

static const char full_yaml[] = "name: Sum\n"
                                "source_url: https://example.org/sum\n"
                                "limits:\n"
                                "  time_limit: 1.5\n"
                                "  memory: 125\n"
                                "  memory_policy: address-space\n"
                                "reference: z10.c\n"
                                "generated:\n"
                                "  wide: {count: 2, first_seed: 7, args: [a, b c], hash: 00ff}\n"
                                "  deep: {count: 1}\n"
                                "solutions:\n"
                                "  wrong/greedy.c: [WA, RE]\n"
                                "  z2.c: {verdict: AC, groups: {deep: TLE}}\n";

static void make_repository(void)
{
    test_write("problems/sum/problem.yaml", full_yaml);
    make_files("problems/sum/generator.c problems/sum/validator.c problems/sum/checker.c "
               "solutions/sum/z10.c solutions/sum/z2.c solutions/sum/wrong/greedy.c "
               "solutions/sum/shared.h solutions/sum/a.out testdata/sum/edge/1.in "
               "testdata/sum/hand/b.in testdata/sum/hand/b.ans testdata/sum/sample/1.in "
               "testdata/sum/wide/001.in testdata/sum/wide/009.in");
}

static const char *refusal_of(const char *yaml)
{
    make_files("p/1.in p/generator.c p/a.c");
    test_write("p/problem.yaml", yaml);
    return refusal("p", NULL);
}

TEST(a_problem_of_a_repository_loads)
{
    make_repository();
    struct problem problem = load("sum", NULL);
    ck_assert_uint_eq(said.count, 0);
    ck_assert_str_eq(names_of(problem), "sample/1 hand/b edge/1 wide/001 wide/002 deep/001");
    ck_assert_str_eq(problem.cases.items[4].answer_path, "testdata/sum/wide/002.ans");
    ck_assert_int_eq(problem.cases.items[0].limits.cpu_us, 1500 * MILLISECOND);
    ck_assert_int_eq(problem.limits.memory_policy, MEMORY_ADDRESS_SPACE);
    ck_assert_str_eq(problem.rules.checkers.items[0].path, "problems/sum/checker.c");
    ck_assert_str_eq(problem.material.reference.path, "solutions/sum/z10.c");
    ck_assert_str_eq(problem.cases_folder, "testdata/sum/hand");
    ck_assert_str_eq(str_join(test_arena, problem.rules.private_folders, " "),
                     "testdata/sum solutions/sum");

    const struct origin *origin = problem.cases.items[4].origin;
    ck_assert_str_eq(origin->generator.path, "problems/sum/generator.c");
    ck_assert_str_eq(str_join(test_arena, origin->args, "|"), "8|a|b c");
    ck_assert_ptr_null(problem.cases.items[1].origin);
    ck_assert(problem.cases.items[2].origin->is_hand_written);
    struct generated_folder folder = problem.groups.items[3].generated;
    ck_assert_str_eq(folder.path, "testdata/sum/wide");
    ck_assert_str_eq(folder.hash, "00ff");
    ck_assert_str_eq(folder.place, "problems/sum/problem.yaml:9");
}

TEST(correct_solutions_come_first_and_an_unlisted_one_must_pass)
{
    make_repository();
    struct problem problem = load("problems/sum/", NULL);
    struct text text = {.arena = test_arena};
    LIST_EACH (solution, problem.material.solutions) {
        text_line(&text, "%s", solution->source.path);
        LIST_EACH (expected, solution->expectations)
            text_printf(&text, " %s=%s", expected->subset ? expected->subset : "",
                        verdict_set_name(test_arena, expected->verdicts));
    }
    ck_assert_str_eq(text.data, "solutions/sum/z2.c =AC deep=TLE\nsolutions/sum/z10.c =AC\n"
                                "solutions/sum/wrong/greedy.c =WA or RE");
}

TEST(a_problem_is_found_from_any_working_folder)
{
    make_repository();
    ck_assert_str_eq(load(NULL, "solutions/sum/wrong/greedy.c").name, "sum");
    ck_assert_int_eq(chdir("solutions/sum"), 0);
    ck_assert_uint_eq(load(NULL, "z2.c").cases.count, 6);
    ck_assert_uint_eq(load("sum", NULL).cases.count, 6);
    ASSERT_CONTAINS(refusal("sun", NULL), "problems/ has sum");
    const char *source = path_real(test_arena, "z2.c");
    ck_assert_int_eq(chdir("/"), 0);
    ck_assert_uint_eq(load(NULL, source).cases.count, 6);
    ck_assert_uint_eq(load("sum", source).cases.count, 6);
}

TEST(only_a_package_has_limits_of_its_own)
{
    struct problem problem;
    struct error error;
    make_repository();
    make_files("loose/a.c loose/1.in empty/a.c");
    ck_assert(!load(NULL, "loose/a.c").is_package);
    ck_assert(package_load(test_arena, NULL, "empty/a.c", PACKAGE_EVEN_EMPTY, &problem, &error));
    ck_assert(!problem.is_package);
    problem = load(NULL, "solutions/sum/z2.c");
    ck_assert(problem.is_package);
    ck_assert_int_eq(problem.limits.cpu_us, 1500 * MILLISECOND);
}

TEST(all_problems_are_listed_or_only_the_one_we_are_in)
{
    struct strings folders;
    struct error error;
    make_files("problems/p10/1.in problems/shared.h");
    test_write("problems/p2/problem.yaml", "");
    ck_assert(package_list_all(test_arena, &folders, &error));
    ck_assert_str_eq(str_join(test_arena, folders, " "), "problems/p2 problems/p10");
    ck_assert(chdir("problems/p2") == 0 && package_list_all(test_arena, &folders, &error));
    ck_assert_str_eq(str_join(test_arena, folders, " "), ".");
}

TEST(a_self_contained_problem_keeps_its_cases_in_one_of_three_places)
{
    make_files("a/testdata/hand/1.in b/tests/1.in c/1.in c/main.cpp c/old/2.in");
    test_write("a/problem.yaml", "name: A");
    test_write("b/problem.yaml", "");
    test_write("c/problem.yaml", "solutions: {main.cpp: AC}");
    ck_assert_str_eq(load("a", NULL).cases_folder, "a/testdata/hand");
    ck_assert_str_eq(load("b", NULL).cases_folder, "b/tests");
    ck_assert_str_eq(files_of(load(NULL, "c/main.cpp")), "c/1.in>");
    ck_assert_str_eq(load("c", NULL).material.solutions.items[0].source.path, "c/main.cpp");
    make_files("a/2.in");
    ASSERT_CONTAINS(refusal("a", NULL), "a/2.in: is a case outside a/testdata");
}

TEST(the_checking_keys_are_read)
{
    make_files("1.in talk.py checker.c");
    test_write("problem.yaml", "\xef\xbb\xbf"
                               "checker: wcmp\r\ninteractor: talk.py\r\nprotocol: icpc\r\n"
                               "type: interactive\r\ntolerance: 1e-6\r\nignore_case: yes\r\n"
                               "file_io: {output: o.txt}\r\nlimits: {validation_time: 3}\r\n");
    struct problem problem = load(".", NULL);
    ck_assert(problem.rules.comparison.mode == COMPARE_STANDARD && !problem.rules.checkers.count);
    ck_assert(problem.rules.comparison.ignore_case && problem.rules.comparison.tolerance == 1e-6);
    ck_assert(problem.rules.is_interactive && problem.rules.protocol == PROTOCOL_ICPC &&
              !problem.rules.input_file);
    ck_assert(problem.rules.points.accepts_partial);
    ck_assert_str_eq(problem.rules.output_file, "o.txt");
    ck_assert_str_eq(problem.rules.interactor.path, "talk.py");
    ck_assert_int_eq(problem.rules.checker_limits.cpu_us, 3 * SECOND);
}

TEST(a_fault_is_named_with_its_file_and_line)
{
    static const char *const faults[][2] = {
        {"\nformat_version: 2", "p/problem.yaml:2: format_version: version 2 is newer"},
        {"limits:\n  time_limit: fast", "p/problem.yaml:2: time_limit: expected a time"},
        {"compare: words", "\"words\" is not one of: lines, tokens"},
        {"tolerance: -1", "must not be negative"},
        {"checker: check.cpp", "p/check.cpp does not exist"},
        {"file_io: ../a", "must be a file's name"},
        {"reference: ../a.c", "must be a path below p"},
        {"solutions: {gone.c: AC}", "p/gone.c does not exist"},
        {"solutions: {a.c: fine}", "\"fine\" is not one of: AC"},
        {"solutions: {a.c: {groups: {big: TLE}}}", "big: the problem has no group"},
        {"generated: {big: {}}", "needs a `count`"},
        {"generated: {hand: {count: 1}}", "is for committed cases"},
        {"generated: {../x: {count: 1}}", "has no slash"},
        {"generated: {a: {count: 1}, b: {count: 100000}}", "more than 100000"},
        {"name: [", "this is not valid YAML"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        ASSERT_CONTAINS(refusal_of(faults[i][0]), faults[i][1]);
}

TEST(every_unknown_key_warns)
{
    make_files("1.in");
    test_write("problem.yaml", "title: A\ngrading: {}\nlimit: 3\nlimits:\n  time: 1\n");
    load(".", NULL);
    ASSERT_WARNED("problem.yaml", 1, "the key `title` is unknown");
    ASSERT_WARNED("problem.yaml", 3, "the key `limit` is unknown");
    ASSERT_WARNED("problem.yaml", 5, "the key `time` is unknown");
}

TEST(the_file_of_another_system_is_not_taken_for_ours)
{
    make_files("1.in");
    test_write("problem.yaml", "title: A\nslug: a\n");
    ck_assert_str_eq(load(".", NULL).format, "loose");
    ASSERT_WARNED(NULL, 0, "problem.yaml is of no known format");
}

TEST(random_generated_groups_give_their_cases_and_limits)
{
    make_files("generator.c");
    for (uint64_t seed = 1; seed <= 50; seed++) {
        uint64_t state = seed;
        int milliseconds = 1 + (int)random_below(&state, 9999);
        struct text yaml = {.arena = test_arena};
        struct strings names = {0};
        text_printf(&yaml, "limits: {time_limit: %dms}\ngenerated:\n", milliseconds);
        for (int group = 1 + (int)random_below(&state, 4); group; group--) {
            int count = 1 + (int)random_below(&state, 12);
            text_printf(&yaml, "  g%d: {count: %d}%s\n", group, count, seed % 2 ? "\r" : "");
            for (int i = 1; i <= count; i++)
                strings_push(test_arena, &names, str_format(test_arena, "g%d/%03d", group, i));
        }
        test_write("problem.yaml", yaml.data);
        struct problem problem = load(".", NULL);
        ck_assert_msg(str_equal(names_of(problem), str_join(test_arena, names, " ")) &&
                          problem.cases.items[0].limits.cpu_us == milliseconds * MILLISECOND,
                      "seed %d", (int)seed);
    }
}

TEST(a_damaged_file_never_crashes_the_loader)
{
    make_repository();
    load_damaged("sum", "problems/sum/problem.yaml", full_yaml);
}
