/* Settings, checkers and answers that loose cases would be judged without. */
#include "tests/package/loading.h"

static const struct task {
    const char *format, *settings, *text, *case_folder;
} tasks[] = {
    {"rbx", "problem.rbx.yml", "timeLimit: 1000\n", "tests"},
    {"tcframe", "spec.cpp", "#include <tcframe/spec.hpp>\n", "tc"},
};

static bool loads_with(const char *where, struct package_overrides overrides)
{
    struct problem problem;
    struct error error;
    bool is_loaded =
        package_load_with(test_arena, where, NULL, PACKAGE_WITH_CASES, overrides, &problem, &error);
    said = problem.diagnostics;
    return is_loaded;
}

TEST(a_format_with_no_loader_is_refused_from_wherever_its_cases_are_reached)
{
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        const char *contest = str_format(test_arena, "contest%zu", i);
        const char *folder = path_join(test_arena, contest, "t");
        const char *cases = path_join(test_arena, folder, tasks[i].case_folder);
        const char *settings = path_join(test_arena, folder, tasks[i].settings);
        test_write(settings, tasks[i].text);
        make_files(str_replace(test_arena, "@/1.in @/1.out", "@", cases));
        const char *wanted =
            str_format(test_arena, "%s: belongs to the %s", settings, tasks[i].format);
        struct strings places = STRINGS(contest, folder, cases, settings);
        LIST_EACH (place, places) ASSERT_CONTAINS(refusal(*place, NULL), wanted);
        ASSERT_CONTAINS(refusal(NULL, path_join(test_arena, folder, "a.c")), wanted);
        ck_assert(loads_with(folder, (struct package_overrides){.has_time_limit = true}));
        ASSERT_WARNED(settings, 0, "limits, checker and scores are ignored");
    }
}

TEST(other_programs_files_of_the_same_names_are_no_obstacle)
{
    make_files("1.in 1.out info.toml spec.cpp task.yaml problem.conf");
    test_write("init.yml", "- name: pack\n  archive: {path: x}\n");
    ck_assert_str_eq(names_of(load(".", NULL)), "1");
    ASSERT_WARNED(NULL, 0, "task.yaml is of no known format");
}

TEST(ones_own_cases_inside_such_a_task_only_get_a_warning)
{
    make_files("problem.rbx.yml sol/a.c sol/1.in");
    load(NULL, "sol/a.c");
    ASSERT_WARNED("problem.rbx.yml", 0, "belongs to the rbx");
}

TEST(a_package_above_or_round_the_cases_is_named)
{
    make_files("p/problem.yaml p/data/secret/g/1.in q/problem.xml q/tests/01 q/tests/01.a "
               "testdata/n/hand/1.in h/a.c h/tests/1.in h/tests/1.out");
    test_write("problems/n/problem.yaml", "name: n\n");
    test_write("h/tests/config.yaml", "time: 1s\nmemory: 64m\n");
    load("p/data/secret/g", NULL);
    ASSERT_WARNED(NULL, 0, "p/problem.yaml is ignored; name its folder");
    load("q/tests", NULL);
    ASSERT_WARNED(NULL, 0, "q/problem.xml is ignored");
    load("testdata/n/hand", NULL);
    ASSERT_WARNED(NULL, 0, "problems/n/problem.yaml is ignored");
    load(NULL, "h/a.c");
    ASSERT_WARNED(NULL, 0, "h/tests/config.yaml is ignored");
    load("h", NULL);
    ck_assert_uint_eq(said.count, 1);
}

TEST(a_checker_that_is_not_taken_is_named_unless_one_is_given)
{
    make_files("a/1.in a/spj.cpp b/1.in b/check/checker");
    load("a", NULL);
    ASSERT_WARNED("a/spj.cpp", 0, "is not used");
    load("b", NULL);
    ASSERT_WARNED("b/check/checker", 0, "is not used");
    ck_assert(loads_with("a", (struct package_overrides){.has_checker = true}));
    ck_assert_uint_eq(said.count, 0);
}

TEST(a_file_that_looks_like_the_missing_answer_is_named)
{
    static const char *const files[][2] = {
        {"1.in", "1.res"},           {"01.in", "1.out"},        {"sample.in", "Sample.out"},
        {"test1.in", "result1.txt"}, {"in/7.txt", "res/7.txt"}, {"2.in", "2.txt"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const char *folder = str_format(test_arena, "set%zu", i);
        const char *input = test_write(path_join(test_arena, folder, files[i][0]), "1");
        const char *answer = test_write(path_join(test_arena, folder, files[i][1]), "2");
        load(folder, NULL);
        ASSERT_WARNED(input, 0, answer);
        load(NULL, path_join(test_arena, folder, "main.c"));
        if (!strchr(files[i][1], '/')) ASSERT_WARNED(input, 0, answer);
    }
    make_files("plain/1.in plain/1.cpp plain/1.png plain/2.res");
    load("plain", NULL);
    ck_assert_uint_eq(said.count, 0);
}
