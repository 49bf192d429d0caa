/* Tasks of CMS and task-maker. */
#include "tests/package/loading.h"

static void make_cases(int count)
{
    for (int i = 0; i < count; i++)
        make_files(str_format(test_arena, "t/input/input%d.txt t/output/output%d.txt", i, i));
}

static struct problem load_task(const char *yaml)
{
    test_write("t/task.yaml", yaml);
    return load("t", NULL);
}

TEST(cases_share_the_total_and_files_are_the_default)
{
    make_cases(2);
    struct problem problem = load_task("title: T\ntimeout: 1.5\nmemlimit: 64\ntotal_value: 50\n"
                                       "outfile: ''\ntoken_mode: infinite\nmisspelt: 1\n");
    ck_assert_str_eq(points_of(problem), "000=25@ 001=25@");
    ck_assert_str_eq(problem.rules.input_file, "input.txt");
    ck_assert_ptr_null(problem.rules.output_file);
    ck_assert_int_eq(problem.cases.items[1].limits.cpu_us, 1500 * MILLISECOND);
    ck_assert_int_eq(problem.limits.memory_bytes, 64 * MIB);
    ck_assert_uint_eq(said.count, 1);
    ASSERT_WARNED("t/task.yaml", 7, "misspelt");
}

TEST(its_cases_are_not_taken_for_loose_ones_in_silence)
{
    make_cases(1);
    test_write("t/task.yaml", "time_limit: 1\n");
    ck_assert_str_eq(load("t/task.yaml", NULL).format, "cms");
    load("t/input", NULL);
    ASSERT_WARNED(NULL, 0, "t/task.yaml is ignored");
}

TEST(settings_may_lie_in_the_contests_folder)
{
    make_cases(2);
    test_write("t.yaml", "n_input: 1\n");
    ck_assert_str_eq(names_of(load("t", NULL)), "000");
    ASSERT_WARNED("t/input/input1.txt", 0, "is left out");
}

static const char plan[] = "# ST: 30\r\n#STNAME: small\r\n#COPY: gen/a.txt\r\n5 x # why\r\n\r\n"
                           "#ST: 70\r\n#STDEP: small\r\n9";

TEST(gen_lists_subtasks_copies_and_calls)
{
    make_files("t/gen/a.txt t/gen/generator.py t/sol/solution.py");
    test_write("t/gen/GEN", plan);
    test_write("t/task.yaml.orig", "time_limit: 1\n");
    struct problem problem = load("t", NULL);
    ck_assert_str_eq(points_of(problem),
                     "small/000=30@small small/001=30@small subtask2/000=70@subtask2 "
                     "subtask2/001=70@subtask2 subtask2/002=70@subtask2");
    ck_assert_str_eq(problem.cases.items[0].input_path, "t/gen/a.txt");
    ck_assert_str_eq(str_join(test_arena, problem.cases.items[1].origin->args, ","), "5,x");
    ck_assert_ptr_null(problem.rules.input_file);
    load_damaged("t", "t/gen/GEN", plan);
}

TEST(cases_gen_names_its_generators)
{
    static const char text[] = ": GEN default gen/a.py N\n: GEN line gen/b.py\n: SUBTASK 100 all\n"
                               "1 'a b'\n: RUN line 2\n: GEN line\n3\n";
    make_files("t/gen/a.py t/gen/b.py t/sol/solution.py");
    test_write("t/gen/cases.gen", text);
    struct test_cases cases = load_task("time_limit: 1\n").cases;
    ck_assert_uint_eq(cases.count, 3);
    ck_assert_str_eq(cases.items[0].origin->args.items[1], "a b");
    ck_assert_str_eq(cases.items[2].origin->generator.path, "t/gen/b.py");
    load_damaged("t", "t/gen/cases.gen", text);
}

static const char toml_plan[] =
    "N = 9\nsamples = 1\n"
    "[subtask.first]\nscore = 0\ninclude = ['samples']\nvalidator = 'lax'\n"
    "[subtask.small]\nscore = 30\nN = 5\nrepeat = 2\ninclude = ['shared']\n"
    "validator_args = '$FILENAME# $N'\n"
    "testcases = ['$N $#', {args = ['a b'], generator = 'other', repeat = 1, group_name = 'x'}]\n"
    "[subtask.rest]\nscore = 70\ninclude = ['x', 'first']\ntestcases = [['$N']]\n"
    "[group.shared]\ncopy = ['gen/a.txt']\n";

static const char *call_of(const struct test_case *test_case)
{
    return str_format(test_arena, "%s %s", path_name(test_case->origin->generator.path),
                      str_join(test_arena, test_case->origin->args, ","));
}

TEST(gen_toml_numbers_samples_then_groups_then_subtasks)
{
    make_files("t/gen/a.txt t/gen/generator.py t/gen/other.py t/gen/validator.py t/gen/lax.py "
               "t/sol/solution.py t/statement/t.input0.txt");
    test_write("t/gen/gen.toml", toml_plan);
    test_write("t/task.toml", "title = 'T'\ntime_limit = 1.5\nmemory_limit = 64\n");
    struct problem problem = load("t/task.toml", NULL);
    ck_assert_str_eq(points_of(problem),
                     "first/000=0@first small/001=30@small small/002=30@small small/003=30@small "
                     "small/004=30@small rest/000=70@rest rest/004=70@rest rest/005=70@rest");
    const struct test_case *cases = problem.cases.items;
    ck_assert_str_eq(cases[0].input_path, "t/statement/t.input0.txt");
    ck_assert_str_eq(call_of(&cases[3]), "generator.py 5,3");
    ck_assert_str_eq(call_of(&cases[4]), "other.py a b");
    ck_assert_str_eq(call_of(&cases[7]), "generator.py 9");
    ck_assert(cases[1].validator_args.items[0].is_left_out);
    ck_assert_str_eq(str_join(test_arena, cases[1].validator_args.items[1].args, ","),
                     "/dev/stdin,5");
    ck_assert_ptr_null(problem.rules.input_file);
    ck_assert_uint_eq(said.count, 0);
    load_damaged("t", "t/gen/gen.toml", toml_plan);

    test_write("t/gen/gen.toml", "[subtask.a]\nscore = 1\ntestcases = ['$M']\n");
    ASSERT_CONTAINS(refusal("t", NULL), "t/gen/gen.toml:3: no constant is named M");
    test_write("t/gen/gen.toml", "[subtask.a]\nscore = 1\ninclude = ['b']\n");
    ASSERT_CONTAINS(refusal("t", NULL), "t/gen/gen.toml:3: no group is named b");
}

TEST(subtasks_may_name_their_cases_as_task_maker_writes_them)
{
    make_cases(11);
    struct problem problem =
        load_task("n_input: 11\nscore_type: GroupMin\nscore_type_parameters:\n"
                  "- {max_score: 40, testcases: ['000', '010'], always_show_testcases: false}\n");
    ck_assert_str_eq(points_of(problem), "subtask1/000=40@subtask1 subtask1/010=40@subtask1");
}

TEST(a_score_type_takes_counts_or_patterns)
{
    make_cases(3);
    static const char start[] = "n_input: 3\nscore_type: GroupMin\nscore_type_parameters: ";
    const char *yaml = str_format(test_arena, "%s[[10, 1], [90, 2]]", start);
    ck_assert_str_eq(names_of(load_task(yaml)), "subtask1/000 subtask2/001 subtask2/002");
    yaml = str_format(test_arena, "%s[[10, '001'], [90, '00[12]']]", start);
    ck_assert_str_eq(names_of(load_task(yaml)), "subtask1/001 subtask2/001 subtask2/002");
    ASSERT_WARNED("t/task.yaml", 0, "in no subtask");
    load_damaged("t", "t/task.yaml", yaml);
}

TEST(a_manager_makes_it_a_communication_task)
{
    make_files("t/input/input0.txt t/check/manager t/check/manager.cpp");
    struct rules rules = load_task("num_processes: 2\n").rules;
    ck_assert_str_eq(rules.interactor.path, "t/check/manager.cpp");
    ck_assert(rules.communication.processes == 2 && rules.communication.channel == CHANNEL_STREAMS);
    make_files("t/sol/stub.c");
    ck_assert(load("t", NULL).rules.communication.channel == CHANNEL_FIFOS);
}

TEST(comments_say_what_is_expected)
{
    make_cases(2);
    test_write("t/gen/GEN", "#ST: 40\n#STNAME: a1\n1\n#ST: 60\n#STNAME: a2\n2\n");
    test_write("t/sol/x.c", "// @check-accepted: a1\n/* @check-zero: a* */\n// @check-zero: b\n");
    struct solution solution = load_task("time_limit: 1\n").material.solutions.items[0];
    ck_assert_uint_eq(solution.expectations.count, 3);
    ck_assert_int_eq(solution.expectations.items[0].permitted, VERDICT_BIT(VERDICT_AC));
    ck_assert_str_eq(solution.expectations.items[2].subset, "a2");
    ASSERT_WARNED("t/sol/x.c", 0, "names no subtask");
}

TEST(a_damaged_task_is_refused_with_its_place)
{
    static const char *const faults[][2] = {
        {"1\n#ST: 5\n2\n", "GEN:2: cases come before"},
        {"#ST: many\n1\n", "GEN:1: a subtask needs its points"},
        {"#ST: 5\n#ST: 5\n1\n", "GEN:1: this subtask has no cases"},
        {"#ST: 5\n#STDEP: x\n1\n", "depends on `x`"},
        {"1\n2\n3\n", "input2.txt: is missing"},
    };
    make_cases(2);
    test_write("t/task.yaml", "time_limit: 1\n");
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        test_write("t/gen/GEN", faults[i][0]);
        ASSERT_CONTAINS(refusal("t", NULL), faults[i][1]);
    }
}
