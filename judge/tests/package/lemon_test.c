/* Lemon contests. */
#include "tests/package/loading.h"

static const char contest[] =
    "{\"tasks\": [\n"
    " {\"comparisonMode\": 3, \"realPrecision\": 4, \"inputFileName\": \"sum.in\",\n"
    "  \"outputFileName\": \"sum.out\", \"standardOutputCheck\": true, \"testCases\": [\n"
    "  {\"fullScore\": 30, \"timeLimit\": 500, \"memoryLimit\": 64,\n"
    "   \"inputFiles\": [\"sum/1.in\"], \"outputFiles\": [\"sum/1.ans\"]},\n"
    "  {\"fullScore\": 70, \"inputFiles\": [\"sum/2.in\", \"1_lemon_SUbtaskDEPENDENCE_fLAg\"],\n"
    "   \"outputFiles\": [\"sum/2.ans\"]}]},\n"
    " {\"taskType\":0,\"comparisonMode\":4,\"specialJudge\":\"max/spj\",\"testCases\":[\n"
    "  {\"fullScore\":5,\"inputFiles\":[\"max/1.in\"],\"outputFiles\":[\"max/1.ans\"]}]}]}\n";

static void make_contest(const char *text)
{
    make_files("data/sum/1.in data/sum/1.ans data/sum/2.in data/sum/2.ans data/max/1.in "
               "data/max/1.ans data/max/spj source/ann/sum.cpp");
    test_write("noi.cdf", text);
}

TEST(a_task_is_named_by_its_folder)
{
    make_contest(contest);
    struct problem sum = load("data/sum", NULL), max = load("data/max", NULL);
    ck_assert_str_eq(points_of(sum), "1=30@subtask1 2=70@subtask2");
    ck_assert_uint_eq(sum.groups.items[1].scoring.dependencies.items[0], 0);
    ck_assert_int_eq(sum.cases.items[0].limits.cpu_us, 500 * MILLISECOND);
    ck_assert_str_eq(sum.cases.items[1].checker_args.items[1], "1e-4");
    ck_assert(str_equal(sum.rules.input_file, "sum.in") && !sum.rules.output_file);
    ck_assert_str_eq(points_of(max), "1=5@");
    ck_assert(max.rules.protocol == PROTOCOL_LEMON &&
              str_equal(max.rules.checkers.items[0].path, "data/max/spj"));
}

TEST(a_whole_contest_is_refused_with_its_tasks_named)
{
    make_contest(contest);
    ASSERT_CONTAINS(refusal(".", NULL), "name the folder of one as PROBLEM: data/sum, data/max");
    ASSERT_CONTAINS(refusal(NULL, "source/ann/sum.cpp"), "noi.cdf: has 2 tasks");
    make_files("data/inner/data/t/1.in");
    test_write("data/inner/own.cdf", "{}");
    ASSERT_CONTAINS(refusal("data/inner", NULL), "own.cdf: has 0 tasks");
}

TEST(what_is_unsupported_is_named)
{
    make_contest(str_replace(test_arena, contest, "Type\":0", "Type\":2"));
    ASSERT_CONTAINS(refusal("data/max", NULL), "noi.cdf:8: taskType: only ordinary tasks");
    make_contest(str_replace(test_arena, contest, "Mode\":4", "Mode\":2"));
    ASSERT_CONTAINS(refusal("data/max", NULL), "an external diff is not supported");
    make_contest("\x20\x11\x11\x27");
    ASSERT_CONTAINS(refusal("data/max", NULL), "binary files of older Lemon are not supported");
}

TEST(a_missing_score_and_a_choice_of_compiler_are_named)
{
    make_contest(str_replace(test_arena, contest, "\"fullScore\":5,", ""));
    load("data/max", NULL);
    ASSERT_WARNED("noi.cdf", 9, "has no fullScore");
    make_contest(str_replace(test_arena, contest, "\"taskType\":0",
                             "\"compilerConfiguration\":{\"g++\":\"O2\"}"));
    load("data/max", NULL);
    ASSERT_WARNED("noi.cdf", 8, "g++: this choice of Lemon's compiler settings is not applied");
}

TEST(random_scores_reach_their_cases)
{
    for (uint64_t seed = 1; seed <= 20; seed++) {
        uint64_t state = seed;
        int points = (int)random_below(&state, 200);
        make_contest(
            str_replace(test_arena, contest, " 30", str_format(test_arena, " %d", points)));
        struct problem problem = load("data/sum", NULL);
        ck_assert_msg(problem.cases.items[0].points == points &&
                          problem.cases.items[1].points == 70,
                      "seed %d", (int)seed);
    }
}

TEST(a_damaged_file_never_crashes_the_loader)
{
    make_contest(contest);
    load_damaged("data/sum", "noi.cdf", contest);
}
