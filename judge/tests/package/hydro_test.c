/* Hydro's test data. */
#include "tests/package/loading.h"

#include "model/score.h"

static const char full_yaml[] = "time: 1500\n"
                                "memory: 64m\n"
                                "filename: sum\n"
                                "checker_type: testlib\n"
                                "checker: {file: chk.cc, lang: auto}\n"
                                "subtasks:\n"
                                "  - id: 2\n"
                                "    type: sum\n"
                                "    if: [1]\n"
                                "    time: 2s\n"
                                "    cases:\n"
                                "      - {input: 1.in, output: 1.out}\n"
                                "      - {input: 2.in, output: 2.out, time: 3s, memory: 1g}\n"
                                "  - id: 1\n"
                                "    score: 25\n"
                                "    cases: [{input: 1.in, output: 1.out}]\n";

static struct problem load_with(const char *yaml)
{
    make_files("1.in 1.out 2.in 2.out chk.cc lib.h compile.sh");
    test_write("config.yaml", yaml);
    return load(".", NULL);
}

TEST(listed_subtasks_get_their_points_limits_and_dependencies)
{
    struct problem problem = load_with(full_yaml);
    ck_assert_uint_eq(said.count, 0);
    ck_assert_str_eq(points_of(problem), "1=25@subtask1 subtask2/1=37@subtask2 2=38@subtask2");
    const struct test_case *cases = problem.cases.items;
    ck_assert_int_eq(cases[0].limits.cpu_us, 1500 * MILLISECOND);
    ck_assert_int_eq(cases[1].limits.cpu_us, 2 * SECOND);
    ck_assert_int_eq(cases[1].limits.memory_bytes, 64 * MIB);
    ck_assert(cases[2].limits.cpu_us == 3 * SECOND && cases[2].limits.memory_bytes == GIB);
    ck_assert_int_eq(problem.groups.items[0].scoring.aggregation, AGGREGATE_MIN);
    ck_assert_uint_eq(problem.groups.items[1].scoring.dependencies.items[0], 0);
    ck_assert_str_eq(problem.rules.input_file, "sum.in");
    ck_assert_str_eq(problem.rules.checkers.items[0].path, "chk.cc");
}

TEST(names_give_the_subtasks_where_none_are_listed)
{
    make_files(
        "a1-1.in a1-1.out a1-2.in a1-2.out a10_1.in a10_1.ans a2-1.in a2-1.out a.in a3-1.in");
    test_write("config.yml", "time: 500ms\n");
    ck_assert_str_eq(points_of(load(".", NULL)),
                     "a1-1=33@subtask1 a1-2=33@subtask1 a2-1=33@subtask2 a10_1=34@subtask10");
    ASSERT_WARNED(NULL, 0, "a.in has no number in its name");
    ASSERT_WARNED(NULL, 0, "a3-1.in has no answer");
    test_write("config.yml", "subtasks: [{id: 2, score: 80}]\n");
    ck_assert_str_eq(points_of(load(".", NULL)),
                     "a1-1=10@subtask1 a1-2=10@subtask1 a2-1=80@subtask2 a10_1=10@subtask10");
}

TEST(plain_names_add_up_and_the_default_limit_is_a_second)
{
    struct problem problem = load_with("");
    ck_assert_str_eq(points_of(problem), "1=50@ 2=50@");
    ck_assert_int_eq(problem.cases.items[0].limits.cpu_us, SECOND);
}

TEST(cases_displace_subtasks_and_a_missing_output_is_empty)
{
    struct problem problem = load_with("cases: [{input: 2.in}]\nsubtasks: [{id: 1}]\n");
    ASSERT_WARNED("config.yaml", 2, "subtasks: is ignored");
    ASSERT_WARNED("config.yaml", 1, "has no `output`");
    ck_assert_str_eq(points_of(problem), "2=100@");
    ck_assert_str_eq(contents_of(problem.cases.items[0].answer_path), "");
}

TEST(every_kind_of_checker_is_told_apart)
{
    ck_assert_int_eq(load_with("checker_type: strict").rules.comparison.mode, COMPARE_STRICT_LINES);
    ck_assert_str_eq(load_with("checker_type: testlib\nchecker: ncmp").rules.comparison.standard,
                     "ncmp");
    ck_assert_int_eq(load_with("checker_type: kattis\nchecker: chk.cc").rules.protocol,
                     PROTOCOL_ICPC);
    ck_assert_int_eq(load_with("checker_type: syzoj\nchecker: chk.cc").rules.protocol,
                     PROTOCOL_SYZOJ);
    ck_assert_str_eq(load_with("type: interactive\ninteractor: chk.cc").rules.interactor.path,
                     "chk.cc");
    ck_assert_uint_eq(load_with("checker: chk.cc").rules.checkers.count, 0);
    ASSERT_WARNED("config.yaml", 1, "checker: is ignored");
}

TEST(scoring_does_not_follow_the_checkers_protocol)
{
    struct problem problem = load_with("checker_type: kattis\nchecker: chk.cc");
    ck_assert(problem.rules.points.scores_only_wrong && !problem.rules.points.enforces_contract);
    ck_assert(!problem.scoring.stops_at_partial_failure);
}

TEST(extra_files_reach_the_solution)
{
    struct problem problem = load_with("user_extra_files: [lib.h, chk.cc]");
    ck_assert_uint_eq(problem.rules.solution_additions.added_files.count, 1);
    ck_assert_str_eq(contents_of(path_join(test_arena, problem.cases.items[1].files, "chk.cc")),
                     "chk.cc");
}

TEST(what_is_wrong_or_unsupported_is_named)
{
    static const char *const faults[][2] = {
        {"type: communication", "config.yaml:1: type: communication problems are not supported"},
        {"multi_pass: 2", "supported only with"},
        {"user_extra_files: [compile.sh]", "compile.sh: scripts that build"},
        {"checker_type: testlib", "needs a `checker`"},
        {"cases:\n- {input: 9.in}", "config.yaml:2: input: 9.in does not exist"},
        {"cases: [{input: ../1.in}]", "must be a path below"},
        {"cases: [{input: 1.in, score: -1}]", "must be from 0"},
        {"subtasks: [{id: 1, if: [7]}]", "no subtask has the id 7"},
        {"subtasks: [{id: 1}, {id: 1}]", "an earlier subtask has the id 1"},
        {"subtasks: [{id: 5}]", "subtask 5 has no cases"},
        {"time: [", "not valid YAML"},
    };
    load_with("time_limit_rate: {java: 2}");
    ASSERT_WARNED("config.yaml", 1, "time_limit_rate: is not supported");
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        test_write("config.yaml", faults[i][0]);
        ASSERT_CONTAINS(refusal(".", NULL), faults[i][1]);
    }
}

TEST(an_export_keeps_its_data_in_testdata)
{
    make_files("P1/testdata/1.in P1/testdata/1.out P1/a.cpp");
    test_write("P1/problem.yaml", "pid: P1\ntitle: Sum\n");
    ck_assert_str_eq(files_of(load(NULL, "P1/a.cpp")), "P1/testdata/1.in>P1/testdata/1.out");
    test_write("P1/testdata/config.yaml", "time: 3s");
    ck_assert_int_eq(load("P1", NULL).limits.cpu_us, 3 * SECOND);
}

TEST(the_settings_of_another_program_are_not_hydros)
{
    make_files("a.cpp tests/1.in");
    test_write("config.yaml", "theme: dark\n");
    ck_assert_str_eq(load(NULL, "a.cpp").format, "loose");
}

static const char ini[] = "\xef\xbb\xbf"
                          "2\r\n1.in|1.out|0.5|30|65536\r\n2.in|2.out|2|70\r\n";

TEST(config_ini_is_read)
{
    make_files("1.in 1.out Input/2.in Output/2.out");
    test_write("config.ini", ini);
    struct problem problem = load(".", NULL);
    ck_assert_str_eq(points_of(problem), "1=30@ Input/2=70@");
    ck_assert_int_eq(problem.cases.items[0].limits.cpu_us, 500 * MILLISECOND);
    ck_assert_int_eq(problem.cases.items[0].limits.memory_bytes, 64 * MIB);
    test_write("config.ini", "2\n1.in|1.out|1|50\n");
    ASSERT_CONTAINS(refusal(".", NULL), "config.ini:3: expected INPUT|OUTPUT");
}

static double score_with(const struct problem *problem, const bool *passes)
{
    struct run run = {0};
    for (size_t i = 0; i < problem->cases.count; i++)
        LIST_PUSH(test_arena, &run.results,
                  (struct result){.verdict = passes[i] ? VERDICT_AC : VERDICT_WA});
    score_run(test_arena, problem, &run);
    return run.score.value;
}

TEST(random_subtasks_score_as_a_plain_count_says)
{
    enum { SUBTASKS = 4, CASES = 3, POINTS = 6 };
    load_with("");
    for (uint64_t seed = 1; seed <= 100; seed++) {
        uint64_t state = seed;
        struct text yaml = {.arena = test_arena};
        bool passes[SUBTASKS * CASES], is_clean[SUBTASKS + 1] = {true};
        double wanted = 0;
        text_add(&yaml, "subtasks:\n");
        for (int id = 1; id <= SUBTASKS; id++) {
            int needed = (int)random_below(&state, (uint64_t)id), passed = 0;
            bool is_sum = random_below(&state, 2);
            text_printf(&yaml, "- score: %d\n  type: %s\n", id * POINTS, is_sum ? "sum" : "min");
            if (needed) text_printf(&yaml, "  if: [%d]\n", needed);
            text_add(&yaml, "  cases:\n");
            for (int i = 0; i < CASES; i++) {
                text_add(&yaml, "  - {input: 1.in, output: 1.out}\n");
                passed += passes[(id - 1) * CASES + i] = random_below(&state, 6);
            }
            is_clean[id] = is_clean[needed] && passed == CASES;
            if (is_clean[needed] && (is_sum || passed == CASES))
                wanted += (double)(id * POINTS * passed) / CASES;
        }
        test_write("config.yaml", yaml.data);
        struct problem problem = load(".", NULL);
        ck_assert_msg(score_with(&problem, passes) == wanted, "seed %d", (int)seed);
    }
}

TEST(a_damaged_file_never_crashes_the_loader)
{
    load_with("");
    load_damaged(".", "config.yaml", full_yaml);
    ck_assert_int_eq(unlink("config.yaml"), 0);
    load_damaged(".", "config.ini", ini);
}

TEST(another_programs_config_does_not_make_loose_cases_hydros)
{
    make_files("a.cpp b.cpp a1.in a1.out b1.in b1.out");
    test_write("config.yml", "theme: dark\n");
    ck_assert_str_eq(names_of(load(NULL, "a.cpp")), "a1");
    ck_assert_str_eq(load(".", NULL).format, "loose");
    ASSERT_WARNED(NULL, 0, "config.yml is of no known format");
}
