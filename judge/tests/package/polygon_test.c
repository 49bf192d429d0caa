/* Polygon packages. */
#include "tests/package/damage.h"

static const char *const problem_xml =
    "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
    "<problem short-name=\"x\">\n"
    "<names><name language=\"english\" value=\"A &amp; B\"/></names>\n"
    "<judging input-file=\"\" output-file=\"out.txt\" run-count=\"1\">\n"
    "<testset name=\"tests\">\n"
    "<time-limit>1500</time-limit><memory-limit>67108864</memory-limit>\n"
    "<input-path-pattern>tests/%02d</input-path-pattern>\n"
    "<answer-path-pattern>tests/%02d.a</answer-path-pattern>\n"
    "<tests>TESTS</tests>\n"
    "<groups><group name=\"1\" points=\"40\" points-policy=\"complete-group\">\n"
    "<dependencies><dependency group=\"0\"/></dependencies></group></groups>\n"
    "</testset></judging>\n"
    "<files><executables><executable><source path=\"files/gen.cpp\" type=\"cpp.g++17\"/>\n"
    "</executable></executables></files>\n"
    "<assets><checker name=\"std::ncmp.cpp\"><source path=\"files/check.cpp\"/></checker>\n"
    "<solutions><solution tag=\"rejected\"><source path=\"b.py\" "
    "type=\"python.pypy3\"/></solution>\n"
    "<solution tag=\"do-not-run\"><source path=\"b.py\"/></solution>\n"
    "<solution tag=\"main\"><source path=\"a.c\" type=\"c.gcc\"/></solution></solutions>\n"
    "</assets></problem>\n";

static const char *const two_tests =
    "<test group=\"0\"/><test cmd=\"gen -n 'a b'\" group=\"1\" points=\"2.5\" from-file=\"2\"/>";

static const char *write_package(const char *tests)
{
    test_write("files/gen.cpp", "");
    test_write("a.c", "");
    test_write("b.py", "");
    test_write("tests/01", "1\r\n");
    const char *text = str_replace(test_arena, problem_xml, "TESTS", tests);
    test_write("problem.xml", text);
    return text;
}

static struct problem load(void)
{
    struct problem problem;
    struct error error;
    ck_assert_msg(package_load(test_arena, ".", NULL, PACKAGE_WITH_CASES, &problem, &error), "%s",
                  error.message);
    return problem;
}

TEST(a_standard_package_says_how_to_make_its_tests)
{
    test_write("problem.xml", as_on_windows(write_package(two_tests)));
    struct problem problem = load();
    const struct test_case *cases = problem.cases.items;
    ck_assert_str_eq(problem.title, "A & B");
    ck_assert_str_eq(problem.rules.output_file, "out.txt");
    ck_assert_ptr_null(problem.rules.input_file);
    ck_assert_int_eq(cases[1].limits.cpu_us, 1500 * MILLISECOND);
    ck_assert_int_eq(cases[1].limits.memory_bytes, 64 * MIB);
    ck_assert(cases[0].origin->has_crlf && !cases[0].answer_path);
    ck_assert_str_eq(cases[1].origin->generator.path, "files/gen.cpp");
    ck_assert_str_eq(str_join(test_arena, cases[1].origin->args, "|"), "-n|a b");
    ck_assert_str_eq(problem.rules.comparison.standard, "ncmp");
    ck_assert_str_eq(problem.material.reference.path, "a.c");
    ck_assert_uint_eq(problem.material.solutions.count, 2);
    ck_assert_str_eq(problem.material.solutions.items[1].source.language, "pypy");
    ASSERT_CONTAINS(problem.material.skipped.items[0], "do-not-run");
    ck_assert_double_eq(problem.groups.items[1].scoring.max_score.value, 40);
    ck_assert_uint_eq(problem.groups.items[1].scoring.dependencies.count, 1);
}

TEST(what_cannot_be_judged_rightly_is_refused_with_its_line)
{
    static const char *const rows[][3] = {
        {"tests/%02d<", "tests/%s%n<", "problem.xml:7: input-path-pattern: must be"},
        {"tests/%02d<", "../%d<", "problem.xml:7: input-path-pattern: must be"},
        {"run-count=\"1\"", "run-count=\"3\"", "problem.xml:4: @run-count"},
        {"gen -n", "other -n", "problem.xml:9: @cmd"},
        {"files/gen.cpp", "../gen.cpp", "must be a path below"},
        {"\"main\"", "\"accepted\"", "no `main` solution"},
        {"1500", "0", "problem.xml:6: time-limit"},
        {"<tests>", "<test-count>3</test-count><tests>", "differs from the 2 tests"},
        {"</names>", "</name>", "problem.xml:3: cannot read this XML"},
        {"<problem ", "<!DOCTYPE p [<!ENTITY a \"b\">]><problem ", "DOCTYPE"},
        {"std::ncmp.cpp", "own", "files/check.cpp does not exist"},
        {"<names>",
         "<a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a><a>"
         "<a><a><a/>",
         "nests more than"},
    };
    const char *text = write_package(two_tests);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct problem problem;
        struct error error;
        test_write("problem.xml", str_replace(test_arena, text, rows[i][0], rows[i][1]));
        ck_assert_msg(!package_load(test_arena, ".", NULL, PACKAGE_WITH_CASES, &problem, &error),
                      "row %zu", i);
        ASSERT_CONTAINS(error.message, rows[i][2]);
    }
}

TEST(random_tests_keep_their_order_groups_and_points)
{
    for (uint64_t seed = 1; seed <= 50; seed++) {
        uint64_t state = seed, replay = seed;
        struct text tests = {.arena = test_arena};
        size_t count = 1 + (size_t)seed * 3;
        for (size_t i = 0; i < count; i++) {
            int value = (int)random_below(&state, 100);
            text_printf(&tests, "<test cmd=\"gen\" group=\"g%d\" points=\"%d.0\"/>", value % 5,
                        value);
        }
        write_package(text_string(&tests));
        struct problem problem = load();
        bool same = problem.cases.count == count;
        for (size_t i = 0; same && i < count; i++) {
            const struct test_case *test_case = &problem.cases.items[i];
            int value = (int)random_below(&replay, 100);
            same = str_equal(test_case->name, str_format(test_arena, "%02zu", i + 1)) &&
                   test_case->points == value &&
                   problem.groups.items[test_case->group].name[1] == '0' + value % 5;
        }
        ck_assert_msg(same, "seed %llu", (unsigned long long)seed);
    }
}

TEST(damaged_xml_never_crashes_the_loader)
{
    write_package(two_tests);
    assert_survives_damage("problem.xml", 1000);
}
