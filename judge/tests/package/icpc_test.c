/* ICPC packages, legacy and 2025-09. */
#include "base/folder.h"
#include "base/path.h"
#include "model/expectation.h"
#include "tests/package/damage.h"

#include <unistd.h>

#define MODERN "problem_format_version: 2025-09\n"

static void add_cases(const char *names)
{
    struct strings words = str_split(test_arena, names, " ");
    LIST_EACH (name, words) {
        test_write(str_format(test_arena, "data/%s.in", *name), "1\n");
        test_write(str_format(test_arena, "data/%s.ans", *name), "1\n");
    }
}

static struct problem load(void)
{
    struct problem problem;
    struct error error;
    ck_assert_msg(package_load(test_arena, ".", NULL, PACKAGE_WITH_CASES, &problem, &error), "%s",
                  error.message);
    ck_assert_str_eq(problem.format, "icpc");
    return problem;
}

static const char *refusal(void)
{
    struct problem problem;
    struct error error;
    ck_assert(!package_load(test_arena, ".", NULL, PACKAGE_WITH_CASES, &problem, &error));
    return str_copy(test_arena, error.message);
}

static const char *case_names(struct problem problem)
{
    struct strings names = {0};
    LIST_EACH (test_case, problem.cases) strings_push(test_arena, &names, test_case->name);
    return str_join(test_arena, names, " ");
}

static const char *joined(struct strings words)
{
    return str_join(test_arena, words, " ");
}

TEST(cases_and_folders_interleave_in_byte_order)
{
    test_write("problem.yaml", "");
    add_cases("secret/2 secret/10 secret/1a/x secret/a secret/a-b sample/z secret/.hidden");
    test_write("data/sample/1.interaction", "");
    test_write("data/secret/2.files/extra.in", "");
    ck_assert_str_eq(case_names(load()),
                     "sample/z secret/10 secret/1a/x secret/2 secret/a secret/a-b");
}

TEST(the_first_stated_time_limit_wins_and_none_means_derived)
{
    test_write("problem.yaml", "limits: {time_multiplier: 3}\n");
    add_cases("secret/1");
    ck_assert(load().material.timing.is_derived);
    ck_assert_double_eq(load().material.timing.lower_margin, 3);
    test_write(".timelimit", as_on_windows("1.5\n"));
    ck_assert_int_eq(load().cases.items->limits.cpu_us, 1500 * MILLISECOND);
    test_write("domjudge-problem.ini", as_on_windows("name = x\rTimeLimit='4'\n"));
    ck_assert_int_eq(load().limits.cpu_us, 4 * SECOND);
    test_write("problem.yaml", "limits: {time_limit: 7}\n");
    ck_assert_int_eq(load().limits.cpu_us, 7 * SECOND);
    ck_assert(!load().material.timing.is_derived);
}

TEST(arguments_come_from_the_nearest_file_with_constants_replaced)
{
    test_write("problem.yaml", MODERN "constants: {eps: 1e-6, n: {value: 5, word: five}}\n");
    add_cases("secret/1 secret/2");
    test_write("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, {{eps}}]\n"
                                              "args: ['{{n.word}}', '{{other}}']\n");
    test_write("data/secret/2.yaml", "output_validator_args: [case_sensitive]\n");
    struct test_case *cases = load().cases.items;
    ck_assert_str_eq(joined(cases[0].checker_args), "float_tolerance 1e-6");
    ck_assert_str_eq(joined(cases[1].checker_args), "case_sensitive");
    ck_assert_str_eq(joined(cases[1].args), "five {{other}}");
    test_write("data/secret/2.yaml", "\nargs: {a: {{n}} }\n");
    ASSERT_CONTAINS(refusal(), "data/secret/2.yaml:2: args");
}

TEST(what_cannot_be_judged_rightly_is_refused_with_its_place)
{
    static const char *const rows[][3] = {
        {"problem.yaml", "name: x\nvalidation: custom\n", "problem.yaml:2: validation: needs an"},
        {"problem.yaml", MODERN "type: interactive\n", "problem.yaml:2: type: needs an output"},
        {"problem.yaml", MODERN "type: submit-answer\n", "not supported"},
        {"problem.yaml", "problem_format_version: 2031-01\n", "is not one of: legacy"},
        {"problem.yaml", "limits: {time_multiplier: 0}\n", "must be from 1"},
        {"data/testdata.yaml", "grader_flags: median\n", "testdata.yaml:1: grader_flags"},
        {"data/testdata.yaml", "grading: custom\n", "needs a program in graders"},
        {"domjudge-problem.ini", "\nspecial_compare=x\n", "domjudge-problem.ini:2"},
        {".timelimit", "soon\n", ".timelimit:1"},
        {"data/secret/2.in", "1\n", "data/secret/2.ans: is missing"},
        {"submissions/submissions.yaml", "accepted: {required: [MLE]}\n", "submissions.yaml:1"},
    };
    add_cases("secret/1");
    test_write("submissions/accepted/a.c", "");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        test_write("problem.yaml", "");
        test_write(rows[i][0], rows[i][1]);
        ASSERT_CONTAINS(refusal(), rows[i][2]);
        unlink(rows[i][0]);
    }
}

TEST(links_that_dangle_or_loop_are_refused)
{
    test_write("problem.yaml", "");
    add_cases("secret/1");
    ck_assert_int_eq(symlink("nowhere", "data/secret/2.in"), 0);
    ASSERT_CONTAINS(refusal(), "is a link that leads to no file");
    unlink("data/secret/2.in");
    ck_assert_int_eq(symlink(".", "data/secret/loop"), 0);
    ASSERT_CONTAINS(refusal(), "nests more than");
}

TEST(modern_groups_share_their_points)
{
    test_write("problem.yaml", MODERN "type: scoring\n");
    add_cases("sample/1 secret/a/1 secret/b/1 secret/b/more/2");
    test_write("data/secret/a/test_group.yaml", "max_score: 30\n");
    test_write("data/secret/b/test_group.yaml",
               "max_score: 70\nscore_aggregation: sum\nrequire_pass: [sample, secret/a]\n");
    struct problem problem = load();
    ck_assert_uint_eq(problem.groups.count, 4);
    ck_assert(problem.groups.items[2].scoring.is_all_or_nothing);
    ck_assert_uint_eq(problem.groups.items[3].scoring.dependencies.items[1], 2);
    ck_assert_double_eq(problem.cases.items[3].points, 35);
    test_write("data/secret/a/test_group.yaml", "require_pass: sample\n");
    ASSERT_CONTAINS(refusal(), "needs a `max_score`");
}

TEST(rules_for_a_folder_replace_its_defaults_and_globs_add_to_them)
{
    test_write("problem.yaml", MODERN);
    add_cases("secret/easy secret/hard");
    test_write("submissions/time_limit_exceeded/slow.c", "");
    test_write("submissions/submissions.yaml", "time_limit_exceeded: {permitted: [AC, WA, TLE]}\n"
                                               "'*/{fast,slow}.{c,py}':\n"
                                               "  secret/e*: {permitted: [AC]}\n"
                                               "slow.c: {required: [RTE]}\n");
    struct solution *slow = load().material.solutions.items;
    ck_assert_uint_eq(slow->expectations.count, 2);
    ck_assert_str_eq(verdict_set_name(test_arena, slow->expectations.items->permitted),
                     "AC or WA or TLE");
    ck_assert(expectation_bounds(slow, BOUND_UPPER, "secret/hard"));
    ck_assert(expectation_bounds(slow, BOUND_LOWER, "secret/easy"));
    ck_assert(!expectation_bounds(slow, BOUND_LOWER, "secret/hard"));
}

TEST(a_glob_that_stands_for_too_many_is_refused)
{
    test_write("problem.yaml", MODERN);
    add_cases("secret/1");
    test_write("submissions/accepted/a.c", "");
    test_write("submissions/submissions.yaml",
               "'{a,b,c,d}{a,b,c,d}{a,b,c,d}{a,b,c,d}{a,b,c,d}{a,b,c,d}{a,b,c,d}': {}\n");
    ASSERT_CONTAINS(refusal(), "4096 others at most");
}

TEST(tags_count_outside_the_standard_folders)
{
    test_write("problem.yaml", "");
    add_cases("secret/1");
    test_write("submissions/accepted/a.c", "// @EXPECTED_RESULTS@: TIMELIMIT\n");
    test_write("submissions/mixed/b.c", "/* @EXPECTED_RESULTS@: correct , RUN-ERROR */\r\n");
    test_write("submissions/mixed/c.py", "#!/usr/bin/env python2\n");
    test_write("submissions/mixed/a.out", "");
    struct problem problem = load();
    ck_assert_uint_eq(problem.material.solutions.count, 3);
    ck_assert_str_eq(
        verdict_set_name(test_arena,
                         problem.material.solutions.items[0].expectations.items->verdicts),
        "AC");
    ck_assert_str_eq(
        verdict_set_name(test_arena,
                         problem.material.solutions.items[1].expectations.items->verdicts),
        "AC or RE");
    ck_assert_str_eq(problem.material.solutions.items[2].source.language, "python2");
    ASSERT_CONTAINS(joined(problem.material.skipped), "mixed/a.out: it is no source");
    ASSERT_CONTAINS(joined(problem.material.skipped), "mixed/c.py: its verdict is not checked");
}

TEST(the_formats_policies_are_named)
{
    test_write("problem.yaml", "");
    add_cases("secret/1");
    struct problem problem = load();
    ck_assert(problem.rules.points.accepts_partial && !problem.rules.points.enforces_contract);
    ck_assert(problem.scoring.stops_at_partial_failure && problem.material.validators_need_42);
    ck_assert(problem.material.overruns_count_as_re && problem.material.holds_scores_to_maxima);
    ck_assert_ptr_null(problem.material.unrun_generators);
    test_write("problem.yaml", "type: scoring\ngrading: {objective: min}\n");
    test_write("generators/a.py", "");
    problem = load();
    ck_assert(problem.rules.points.enforces_contract);
    ck_assert_int_eq(problem.scoring.objective, OBJECTIVE_MIN);
    ck_assert_str_eq(problem.material.unrun_generators, "generators");
}

TEST(expectations_stand_in_the_order_of_run_groups_partial_and_cases)
{
    test_write("problem.yaml", "type: scoring\n");
    add_cases("secret/a/1");
    test_write("submissions/partially_accepted/a.c", "@EXPECTED_GRADES@ WA\n");
    test_write("submissions/submissions.yaml", "'*/a.c': {secret/*: {required: [WA]}}\n");
    const struct solution *solution = load().material.solutions.items;
    const struct expectation *expected = solution->expectations.items;
    ck_assert_uint_eq(solution->expectations.count, 4);
    ck_assert(expected[0].scope == SCOPE_ALL && expected[0].verdicts == VERDICT_BIT(VERDICT_AC));
    ck_assert(expected[1].scope == SCOPE_GROUP && str_equal(expected[1].subset, "secret/a"));
    ck_assert(expected[2].is_partial);
    ck_assert(expected[3].scope == SCOPE_GLOBS && expected[3].bound == BOUND_NONE);
}

TEST(a_rule_that_is_read_for_each_submission_warns_once)
{
    test_write("problem.yaml", MODERN);
    add_cases("secret/1");
    test_write("submissions/accepted/a.c", "");
    test_write("submissions/accepted/b.c", "");
    test_write("submissions/submissions.yaml", "accepted:\n  odd: 1\n");
    struct diagnostics said = load().diagnostics;
    ck_assert_uint_eq(said.count, 1);
    ck_assert_str_eq(said.items->file, "submissions/submissions.yaml");
    ck_assert_int_eq(said.items->line, 2);
    ASSERT_CONTAINS(said.items->text, "`odd` is ignored");
}

struct wanted {
    struct strings names;
    LIST(double) points;
};

/* Writes a random tree, and notes what each case must inherit. */
static void grow(const char *folder, int depth, double points, uint64_t *state,
                 struct wanted *wanted)
{
    if (random_below(state, 2)) {
        points = (double)random_below(state, 100);
        const char *text = str_format(test_arena, "on_reject: break\naccept_score: %g\n", points);
        test_write(str_format(test_arena, "data/%s/testdata.yaml", folder),
                   random_below(state, 2) ? text : as_on_windows(text));
    }
    for (char letter = 'a'; letter == 'a' || (letter < 'e' && random_below(state, 3)); letter++) {
        const char *name = str_format(test_arena, "%s/%c", folder, letter);
        if (depth < 3 && !random_below(state, 3)) {
            grow(name, depth + 1, points, state, wanted);
            continue;
        }
        add_cases(name);
        strings_push(test_arena, &wanted->names, name);
        LIST_PUSH(test_arena, &wanted->points, points);
    }
}

TEST(random_legacy_trees_load_as_they_were_written)
{
    test_write("problem.yaml", "type: scoring\n");
    for (uint64_t seed = 1; seed <= 40; seed++) {
        uint64_t state = seed;
        struct wanted wanted = {0};
        grow("secret", 0, 1, &state, &wanted);
        struct problem problem = load();
        bool same = str_equal(case_names(problem), joined(wanted.names));
        for (size_t i = 0; same && i < wanted.points.count; i++) {
            const struct test_case *test_case = &problem.cases.items[i];
            same = test_case->points == wanted.points.items[i] &&
                   str_equal(problem.groups.items[test_case->group].name,
                             path_folder(test_arena, test_case->name));
        }
        ck_assert_msg(same, "seed %llu", (unsigned long long)seed);
        folder_remove("data");
    }
}

TEST(damaged_files_never_crash_the_loader)
{
    static const char *const files[][2] = {
        {"problem.yaml",
         MODERN "type: [scoring]\nname: {en: X}\nconstants: {n: {value: 3}}\n"
                "limits: {time_limit: 1, time_multipliers: {ac_to_time_limit: 2}}\n"},
        {"data/secret/test_group.yaml", "max_score: 100\nscore_aggregation: sum\n"},
        {"data/secret/a/test_group.yaml", "max_score: 100\nrequire_pass: sample\n"
                                          "input_validator_args: {v: [{{n}}]}\n"},
        {"submissions/submissions.yaml",
         "'{a,b}*/*.c':\n  score: [1, 2]\n  language: c\n"
         "  secret/*: {required: [WA], use_for_time_limit: lower}\n"},
        {"submissions.json", "{\"submissions/a/a.c\": {\"entry_point\": \"a\"}}"},
        {"submissions/a/a.c", "@EXPECTED_RESULTS@: CORRECT\n@EXPECTED_GRADES@ AC\n"},
        {"domjudge-problem.ini", "name = 'x'\ntimelimit = 1\n"},
    };
    add_cases("sample/1 secret/a/1");
    for (size_t i = 0; i < COUNT_OF(files); i++) test_write(files[i][0], files[i][1]);
    ck_assert_uint_eq(load().material.solutions.items->expectations.count, 4);
    for (size_t i = 0; i < COUNT_OF(files); i++) assert_survives_damage(files[i][0], 100);
    test_write("data/testdata.yaml", "on_reject: continue\ngrader_flags: min ignore_sample\n"
                                     "range: 0 100\ninput_validator_flags: {name: v, flags: x}\n");
    assert_survives_damage("data/testdata.yaml", 100);
}
