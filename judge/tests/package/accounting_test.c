/* Every format accounts for every key, at every depth. */
#include "tests/package/loading.h"

/* Each ? is a place for one more key. The texts use every key that needs no warning. */
static const struct sample {
    const char *where, *path, *text, *files;
} samples[] = {
    {"native", "problem.yaml",
     "{? format_version: 1, name: N, source: S, source_url: u, type: pass-fail, compare: tokens,\n"
     " limits: {? time_limit: 1, memory: 9, output: 9, validation_time: 9}, grading: {x: 1},\n"
     " file_io: {? input: a, output: b}, generated: {g: {? count: 1, args: [a], first_seed: 2}},\n"
     " solutions: {a.c: , b.c: [WA, RE], c.c: {? verdict: AC, groups: {g: }}}, reference: a.c}",
     "@/generator.c @/a.c @/b.c @/c.c"},
    {"hydro", "config.yaml",
     "{? type: default, time: 1s, memory: 9m, detail: full, langs: [], time_limit_rate: {},\n"
     " checker_type: testlib, checker: {? file: c.cpp, lang: cc.cc17}, judge_extra_files: [a.h],\n"
     " user_extra_files: [a.h], subtasks: [{? id: 1, type: min, score: 100, if: [],\n"
     " cases: [{? id: 1, input: 1.in, output: /dev/null, score: 100}]}]}",
     "@/1.in @/c.cpp @/a.h"},
    {"luogu", "config.yml", "1.in: {? timeLimit: 9,\n isPretest: true}\n2.in:\n",
     "@/1.in @/1.out @/2.in @/2.out"},
    {"lemon", "c.cdf",
     "{? \"version\": \"1.0\", \"contestTitle\": \"c\", \"contestants\": [{\"a\": 1}],\n"
     " \"tasks\": [{? \"sourceFileName\": \"t\", \"subFolderCheck\": false, \"taskType\": 0,\n"
     " \"standardInputCheck\": true, \"inputFileName\": \"t.in\", \"specialJudge\": \"\",\n"
     " \"diffArguments\": \"-b\", \"answerFileExtension\": \"out\",\n"
     " \"compilerConfiguration\": {\"g++\": \"default\"}, \"testCases\": [\n"
     " {? \"fullScore\": 9, \"inputFiles\": [\"t/1.in\"], \"outputFiles\": [\"t/1.out\"]}]}]}",
     "@/data/t/1.in @/data/t/1.out"},
    {"cph/a.prob", "a.prob",
     "{? \"name\": \"A\", \"group\": \"g\", \"local\": true, \"srcPath\": \"a.c\",\n"
     " \"batch\": {\"size\": 1}, \"input\": {? \"type\": \"stdin\"}, \"tests\": [\n"
     " {? \"id\": 1, \"input\": \"1\", \"output\": \"2\"}]}",
     ""},
};

TEST(a_key_added_at_any_depth_is_the_one_warning)
{
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        const char *folder = str_split(test_arena, sample->where, "/").items[0];
        const char *path = path_join(test_arena, folder, sample->path);
        make_files(str_replace(test_arena, sample->files, "@", folder));
        int line = 1;
        for (const char *at = sample->text; *at; at++) {
            line += *at == '\n';
            if (*at != '?') continue;
            const char *text = str_format(test_arena, "%.*s\"novel\": 1,%s",
                                          (int)(at - sample->text), sample->text, at);
            test_write(path, str_replace(test_arena, text, "?", ""));
            load(sample->where, NULL);
            ASSERT_WARNED(path, line, "`novel`");
            LIST_EACH (other, said)
                ck_assert_msg(other->kind != DIAGNOSTIC_WARNING || strstr(other->text, "`novel`"),
                              "%s: %s", path, other->text);
        }
    }
}

TEST(hydros_keys_that_are_not_applied_say_so)
{
    static const char *const keys[][2] = {
        {"langs: [cc]", "langs: is not enforced"},
        {"redirect: a/1", "redirect: is not followed"},
        {"score: 10", "score: is ignored"},
        {"interactor: c.cpp", "interactor: is ignored"},
        {"{type: interactive, interactor: c.cpp, checker: c.cpp}", "checker: is ignored"},
        {"{type: interactive, interactor: c.cpp, filename: a}", "filename: is ignored"},
        {"validator: {file: c.cpp, lang: py.py3}", "lang: is not applied"},
    };
    make_files("1.in 1.out c.cpp");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        test_write("config.yaml", keys[i][0]);
        load(".", NULL);
        ASSERT_WARNED("config.yaml", 1, keys[i][1]);
        ck_assert_uint_eq(said.count, 1);
    }
}

TEST(hydros_unlisted_cases_rival_settings_and_extensions_are_named)
{
    make_files("1.in 1.out 2.in 2.out config.ini");
    test_write("c.cpp", "quitf(_wa, \"score(%d)\", 3);");
    test_write("config.yaml",
               "checker_type: testlib\nchecker: c.cpp\ncases: [{input: 1.in, output: 1.out}]");
    load(".", NULL);
    ASSERT_WARNED(".", 0, "leaving out 1 case that the settings do not list, such as 2.in");
    ASSERT_WARNED("config.ini", 0, "is ignored, as the settings are taken from config.yaml");
    ASSERT_WARNED("c.cpp", 0, "score(N) in its message is not applied");
}

TEST(a_second_document_and_an_idle_tolerance_are_named)
{
    make_files("1.in checker.c");
    test_write("problem.yaml", "tolerance: 1e-6\n---\nlimits: {time_limit: 1}\n");
    load(".", NULL);
    ASSERT_WARNED("problem.yaml", 1, "tolerance: has no effect");
    ASSERT_WARNED("problem.yaml", 3, "`---`");
}

TEST(a_generated_group_that_is_no_longer_named_is_left_out)
{
    make_files("generator.c testdata/old/.generated testdata/old/001.in testdata/old/001.ans");
    test_write("problem.yaml", "generated: {new: {count: 1}}\n");
    struct problem problem = load(".", NULL);
    ck_assert_str_eq(names_of(problem), "new/001");
    ck_assert_str_eq(str_join(test_arena, problem.material.abandoned_folders, " "), "testdata/old");
    ck_assert_int_eq(unlink("testdata/old/.generated"), 0);
    ck_assert_str_eq(names_of(load(".", NULL)), "old/001 new/001");
}

TEST(luogus_two_entries_for_one_case_may_not_differ_in_silence)
{
    make_files("1.in 1.out");
    test_write("config.yml", "1.in: {timeLimit: 500}\n1.out: {timeLimit: 900}\n");
    ck_assert_int_eq(load(".", NULL).cases.items[0].limits.cpu_us, 500 * MILLISECOND);
    ASSERT_WARNED("config.yml", 2, "timeLimit: is ignored");
}
