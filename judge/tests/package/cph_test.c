/* CPH's .prob files. */
#include "tests/package/loading.h"

#include <jansson.h>

static const char prob[] =
    "{\"name\": \"A. Sum\", \"url\": \"https://example.org/a\", \"timeLimit\": 1500, "
    "\"memoryLimit\": 64, \"srcPath\": \"/moved/a.cpp\", \"tests\": ["
    "{\"id\": 1700000000000, \"input\": \"1 2\\n\", \"output\": \"3\\n\"}, "
    "{\"id\": 1700000000001, \"input\": \"\", \"output\": \"\"}]}";

TEST(a_source_finds_its_file_though_the_hash_is_stale)
{
    make_files("a.cpp in.txt .cph/.a.c_0f.prob .cph/.a.cpp_b.cpp_0f.prob");
    test_write(".cph/.a.cpp_0f.prob", prob);
    struct problem problem = load(NULL, "a.cpp");
    ASSERT_NOTICED(NULL, "taking 2 cases and the limits from .cph/.a.cpp_0f.prob");
    ASSERT_NOTICED(NULL, "leaving out 1 not named for a.cpp, such as in.txt");
    ck_assert_str_eq(names_of(problem), "1 2");
    const struct test_case *cases = problem.cases.items;
    ck_assert(cases[0].limits.cpu_us == 1500 * MILLISECOND &&
              cases[0].limits.memory_bytes == 64 * MIB);
    ck_assert_str_eq(contents_of(cases[0].answer_path), "3\n");
    ck_assert_ptr_null(cases[1].answer_path);
    ck_assert(problem.is_package);
    ck_assert_str_eq(problem.url, "https://example.org/a");
    ck_assert_str_eq(names_of(load(".cph/.a.cpp_0f.prob", NULL)), "1 2");
}

TEST(loose_cases_join_those_of_the_file)
{
    make_files("a.cpp a_1.in 7.in");
    test_write(".cph/.a.cpp_0f.prob", prob);
    ck_assert_str_eq(names_of(load(NULL, "a.cpp")), "a_1 cph/1 cph/2");
    ck_assert_str_eq(names_of(load(".", "a.cpp")), "7 a_1 cph/1 cph/2");
}

TEST(of_two_files_only_one_saved_for_this_path_wins)
{
    make_files("a.cpp");
    test_write(".cph/.a.cpp_01.prob", prob);
    test_write(".cph/.a.cpp_02.prob", prob);
    ASSERT_CONTAINS(refusal(NULL, "a.cpp"), "either .cph/.a.cpp_01.prob or .cph/.a.cpp_02.prob");
    test_write(".cph/.a.cpp_02.prob",
               str_replace(test_arena, prob, "/moved", path_real(test_arena, ".")));
    load(NULL, "a.cpp");
    ASSERT_NOTICED(NULL, "_02.prob");
}

TEST(a_fault_names_the_file)
{
    static const char *const faults[][2] = {
        {"{\n\"tests\": [", "a.prob:2: this is not valid JSON"},
        {"[]", "a.prob: \"tests\" must be a list"},
        {"{\"tests\": [{\"input\": 1}]}", "a.prob: case 1 needs text"},
        {"{\"timeLimit\": \"2s\"}", "a.prob: \"timeLimit\" must be a number"},
        {"{\"customCheckerPath\": \"/gone.py\"}", "/gone.py, does not exist"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        ASSERT_CONTAINS(refusal(test_write("a.prob", faults[i][0]), NULL), faults[i][1]);
}

TEST(random_texts_reach_their_files_unchanged)
{
    static const char *const pieces[] = {"1", " ", "\n", "\r\n", "\"", "\\", "é", "\t", "\x01"};
    for (uint64_t seed = 1; seed <= 30; seed++) {
        uint64_t state = seed;
        struct text text = {.arena = test_arena};
        for (uint64_t left = 1 + random_below(&state, 40); left; left--)
            text_add(&text, pieces[random_below(&state, COUNT_OF(pieces))]);
        json_auto_t *root =
            json_pack("{s[{ssss}]}", "tests", "input", text.data, "output", text.data);
        ck_assert_int_eq(json_dump_file(root, "a.prob", seed % 2 ? JSON_ENSURE_ASCII : 0), 0);
        struct test_case first = load("a.prob", NULL).cases.items[0];
        ck_assert_msg(str_equal(contents_of(first.input_path), text.data) &&
                          str_equal(contents_of(first.answer_path), text.data),
                      "seed %d", (int)seed);
    }
}

TEST(a_damaged_file_never_crashes_the_loader)
{
    load_damaged("a.prob", "a.prob", prob);
}
