/* Luogu's test data. */
#include "tests/package/loading.h"

static const char full_yaml[] =
    "a1.in: {timeLimit: 500, memoryLimit: 65536, score: 40, subtaskId: 1}\n"
    "a2.out: {score: 40, subtaskId: 1, isPretest: true}\n"
    "a3.in: {score: 60, subtaskId: 2}\n";

static struct problem load_with(const char *yaml)
{
    make_files("a1.in a1.out a2.in a2.out a3.in a3.ans");
    test_write("config.yml", yaml);
    return load(".", NULL);
}

TEST(either_file_of_a_case_can_carry_its_settings)
{
    struct problem problem = load_with(full_yaml);
    ck_assert_str_eq(points_of(problem), "a1=40@subtask1 a2=40@subtask1 a3=60@subtask2");
    ck_assert_int_eq(problem.groups.items[0].scoring.aggregation, AGGREGATE_MIN);
    ASSERT_WARNED(".", 0, "taking the minimum");
    const struct test_case *cases = problem.cases.items;
    ck_assert(cases[0].limits.cpu_us == 500 * MILLISECOND &&
              cases[0].limits.memory_bytes == 64 * MIB);
    ck_assert(cases[1].limits.cpu_us == SECOND && cases[1].limits.memory_bytes == 128 * MIB);
}

TEST(scores_that_come_to_a_hundred_are_added)
{
    struct problem problem = load_with("a1.in: {score: 0}\na2.in: {score: 30, subtaskId: 1}\n"
                                       "a3.in: {score: 70, subtaskId: 1}\n");
    ck_assert_str_eq(points_of(problem), "a1=0@subtask0 a2=30@subtask1 a3=70@subtask1");
    ck_assert_int_eq(problem.groups.items[1].scoring.aggregation, AGGREGATE_SUM);
}

TEST(what_has_no_score_shares_the_rest)
{
    ck_assert_str_eq(points_of(load_with("a1.in: {score: 11}")), "a1=11@ a2=44@ a3=45@");
    ck_assert_str_eq(points_of(load_with("a1.in: {subtaskId: 1}")),
                     "a2=50@subtask0 a3=50@subtask0 a1=50@subtask1");
}

TEST(the_library_decides_what_the_checker_is)
{
    make_files("checker.cpp");
    ck_assert_uint_eq(load_with(full_yaml).rules.checkers.count, 1);
    test_write("interactive_lib.cpp", "\r\n");
    struct problem problem = load(".", NULL);
    ck_assert(problem.rules.is_interactive && !problem.rules.checkers.count);
    ck_assert_str_eq(problem.rules.interactor.path, "checker.cpp");
    test_write("interactive_lib.cpp", "int main() {}");
    problem = load(".", NULL);
    ck_assert(!problem.rules.is_interactive && problem.rules.checkers.count == 1);
    ck_assert_str_eq(problem.rules.solution_additions.added_files.items[0], "interactive_lib.cpp");
}

TEST(a_library_may_talk_to_an_interactor)
{
    test_write("checker.cpp", "int main() { registerInteraction(argc, argv); }");
    test_write("interactive_lib.cpp", "int main() {}");
    struct problem problem = load_with(full_yaml);
    ck_assert_str_eq(problem.rules.interactor.path, "checker.cpp");
    ck_assert_uint_eq(problem.rules.solution_additions.added_files.count, 1);
}

TEST(an_entry_for_a_missing_file_is_an_error)
{
    load_with(full_yaml);
    test_write("config.yml", "a1.in: {}\na9.in: {score: 5}\n");
    ASSERT_CONTAINS(refusal(".", NULL), "config.yml:2: a9.in: no case has this file");
}

TEST(random_entries_reach_their_cases)
{
    enum { CASES = 3 };
    for (uint64_t seed = 1; seed <= 30; seed++) {
        uint64_t state = seed;
        int milliseconds[CASES];
        struct text yaml = {.arena = test_arena};
        for (int i = CASES; i-- > 0;) {
            milliseconds[i] = 1 + (int)random_below(&state, 9999);
            text_printf(&yaml, "a%d.%s:\r\n  timeLimit: %d\r\n", i + 1,
                        i < 2 && random_below(&state, 2) ? "out" : "in", milliseconds[i]);
        }
        struct problem problem = load_with(yaml.data);
        for (int i = 0; i < CASES; i++)
            ck_assert_msg(problem.cases.items[i].limits.cpu_us == milliseconds[i] * MILLISECOND,
                          "seed %d", (int)seed);
    }
}

TEST(a_damaged_file_never_crashes_the_loader)
{
    load_with(full_yaml);
    load_damaged(".", "config.yml", full_yaml);
}
