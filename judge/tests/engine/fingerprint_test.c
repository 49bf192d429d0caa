/* Each fingerprint changes with what decides a result, and with nothing else. */
#include "engine/fingerprint.h"

#include "tests/test.h"

static uint64_t of_case(struct test_case test_case)
{
    uint64_t hash = 0;
    struct error error;
    ck_assert(fingerprint_case(&hash, &test_case, &error));
    return hash;
}

static uint64_t of_script(const char *folder, const char *main, const char *module)
{
    uint64_t hash = 0;
    struct error error;
    const char *path = test_write(str_format(test_arena, "%s/main.py", folder), main);
    test_write(str_format(test_arena, "%s/module.py", folder), module);
    struct program program = {.name = path, .argv = STRINGS("/bin/python", path), .folder = folder};
    ck_assert(fingerprint_program(&hash, &program, &error));
    return hash;
}

static uint64_t of_rules(struct rules rules, const char *interactor)
{
    uint64_t hash = 0;
    struct error error;
    struct engine engine = {.rules = &rules};
    rules.interactor.path = interactor;
    if (interactor) strings_push(test_arena, &engine.interactor.argv, interactor);
    ck_assert(fingerprint_rules(&hash, &engine, &error));
    return hash;
}

TEST(a_case_counts_by_its_contents_and_settings)
{
    struct test_case plain = {"1", test_write("1.in", "x"),
                              .answer_path = test_write("1.ans", "y")};
    struct test_case moved = {"2", test_write("2.in", "x"), plain.answer_path, .points = 5};
    struct test_case swapped = {"1", plain.answer_path, .answer_path = plain.input_path};
    struct test_case limited = plain, with_files = plain;
    limited.limits.memory_bytes = MIB;
    with_files.files = "files";
    test_write("files/data", "1");
    ck_assert_uint_eq(of_case(plain), of_case(moved));
    ck_assert_uint_ne(of_case(plain), of_case(swapped));
    ck_assert_uint_ne(of_case(plain), of_case(limited));

    uint64_t before = of_case(with_files);
    test_write("files/data", "2");
    ck_assert_uint_ne(before, of_case(with_files));
}

TEST(a_program_counts_by_all_that_was_built_wherever_it_lies)
{
    ck_assert_uint_eq(of_script("a", "1", "2"), of_script("b", "1", "2"));
    ck_assert_uint_ne(of_script("a", "1", "2"), of_script("a", "1", "3"));
}

TEST(the_rules_count_with_their_tools)
{
    struct rules tolerant = rules_default();
    tolerant.comparison.tolerance = 1e-6;
    ck_assert_uint_ne(of_rules(rules_default(), NULL), of_rules(tolerant, NULL));
    uint64_t before = of_rules(rules_default(), test_write("interactor", "1"));
    ck_assert_uint_ne(before, of_rules(rules_default(), test_write("interactor", "2")));
}
