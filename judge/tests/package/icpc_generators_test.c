/* BAPCtools' generators.yaml. */
#include "tests/package/damage.h"
#include "tests/package/loading.h"

#define FILE_NAME "generators/generators.yaml"

static struct problem load_with(const char *yaml)
{
    make_files("generators/g.py submissions/accepted/a.py data/sample/1.in data/sample/1.ans");
    test_write("problem.yaml", "problem_format_version: 2025-09\nconstants: {N: 7}\n");
    test_write(FILE_NAME, yaml);
    return load(".", NULL);
}

static const char *text_of(const char *path)
{
    return file_read_head(test_arena, path, KIB).data;
}

static const char *args_of(const struct test_case *test_case)
{
    return str_join(test_arena, test_case->origin->args, " ");
}

static const char whole[] =
    "solution: /submissions/accepted/a.py\n"
    "data:\n"
    "  secret:\n"
    "    data:\n"
    "    - small:\n"
    "        test_group.yaml: {output_validator_args: [float_tolerance, '{{N}}']}\n"
    "        data:\n"
    "        - ~: {in: '{{N}}', ans: ''}\n"
    "        - r: {generate: 'g.py {count} {{N}} {name}', count: 8..=10}\n"
    "        - s: {generate: g.py, count: [1, 20], yaml: {args: [x]}}\n"
    "    - all:\n"
    "        include: [small, sample, small]\n"
    "        data: {z: g.py}\n"
    "  sample: {data: {'1': {in: other}, '2': {in.statement: x}}}\n"
    "  invalid_input: {data: [a: {in: x}, b: g.py, c: {in: y}, d: {in: z}]}\n";

TEST(cases_are_named_and_numbered_across_folders)
{
    struct problem problem = load_with(whole);
    ck_assert_str_eq(str_replace(test_arena, names_of(problem), "secret/", ""),
                     "sample/1 1-small/01 1-small/02-r-08 1-small/03-r-09 1-small/04-r-10 "
                     "1-small/05-s-1 1-small/06-s-20 2-all/01 2-all/02-r-08 2-all/03-r-09 "
                     "2-all/04-r-10 2-all/05-s-1 2-all/06-s-20 2-all/1 2-all/z");
    const struct test_case *cases = problem.cases.items;
    ck_assert_str_eq(cases[0].input_path, "data/sample/1.in");
    ck_assert_str_eq(text_of(cases[1].input_path), "{{N}}\n");
    ck_assert_str_eq(text_of(cases[1].answer_path), "");
    ck_assert_str_eq(args_of(&cases[2]), "8 7 testcase");
    ck_assert_str_eq(cases[2].checker_args.items[1], "7");
    ck_assert(cases[8].is_included && !cases[8].checker_args.count);
    ck_assert_str_eq(cases[11].args.items[0], "x");
    ck_assert_str_eq(cases[13].answer_path, "data/sample/1.ans");
    ck_assert_uint_eq(problem.material.self_tests.count, 3);
    ASSERT_CONTAINS(str_join(test_arena, problem.material.skipped, " "), "invalid_input/08-b");
    ck_assert_uint_eq(said.count, 0);
}

/* The seeds are Python's int(sha512(TEXT).hexdigest(), 16) % 2**31. */
TEST(seeds_come_from_the_salt_the_count_and_the_command)
{
    struct problem problem = load_with("data: {secret: {random_salt: pepper, data: {\n"
                                       "a: ' g.py  {seed} ',\n"
                                       "b: {generate: 'g.py x{seed:3}', count: 2}}}}");
    ck_assert_str_eq(args_of(&problem.cases.items[1]), "336518918");
    ck_assert_str_eq(args_of(&problem.cases.items[2]), "x649491716");
    ck_assert_str_eq(args_of(&problem.cases.items[3]), "x969794433");
    ck_assert_str_eq(problem.material.seeded_calls.items[0].args.items[0], SEED_FIELD);
    ASSERT_NOTICED(NULL, "taking submissions/accepted/a.py to write answers");
}

TEST(only_a_case_of_the_same_name_but_for_its_number_makes_up_for_a_listed_one)
{
    make_files("data/secret/07-a.in data/secret/07-a.ans data/secret/b.in data/secret/b.ans");
    struct problem problem = load_with("data: {secret: {data: [a: g.py 1, b: g.py 2]}}");
    ck_assert_str_eq(names_of(problem), "sample/1 secret/07-a secret/2-b secret/b");
    ASSERT_NOTICED(NULL, "1 of its cases under other numbers");
}

TEST(faults_and_unknown_keys_get_a_warning_with_their_line)
{
    static const char *const faults[][2] = {
        {"a: h.py", "yaml:2: a: generators/h.py does not exist"},
        {"a: {copy: b}", "yaml:2: a: has no `generate`, no `in`, and no input to `copy`"},
        {"a: {in: x, solution: /b.py}", "yaml:2: solution: b.py does not exist"},
        {"a: {in: x, count: 101}", "yaml:2: count: expected 1 to 100 cases"},
        {"a: {include: [b]}", "yaml:2: include: `b` must be the key of one earlier case"},
        {"a: {data: [{b: g.py, c: g.py}]}", "yaml:2: expected one `NAME: RULE`"},
        {"a: {in: x, count: 1}, a-1: g.py", "yaml:2: a-1: data/secret/a-1 would be made twice"},
        {"../a: g.py", "is no name for a case or a folder"},
        {"a: [", "this is not valid YAML"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const char *yaml = str_format(test_arena, "data: {secret: {data: {\n%s}}}", faults[i][0]);
        ck_assert_str_eq(names_of(load_with(yaml)), "sample/1");
        ck_assert_msg(has_said(DIAGNOSTIC_WARNING, FILE_NAME, 0, faults[i][1]), "%s", yaml);
    }
    load_with("data:\n  secrets: {}\n  secret: {data: {a: {in: x,\n  seed: 1,\n  yaml: {b: 1}}}}");
    ASSERT_WARNED(FILE_NAME, 2, "`secrets`");
    ASSERT_WARNED(FILE_NAME, 4, "`seed`");
    ASSERT_WARNED(FILE_NAME, 5, "`b`");
}

TEST(too_many_cases_are_refused)
{
    struct text yaml = {.arena = test_arena};
    text_add(&yaml, "data: {secret: {data: [");
    for (int i = 0; i < 100; i++) text_add(&yaml, "a: {in: x, count: 100},");
    text_add(&yaml, "]}}");
    load_with(yaml.data);
    ASSERT_WARNED(FILE_NAME, 0, "more than 10000 cases and folders");
}

TEST(any_damage_is_survived)
{
    load_with(whole);
    assert_survives_damage(FILE_NAME, 300);
}
