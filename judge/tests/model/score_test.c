#include "base/random.h"
#include "model/score.h"
#include "tests/test.h"

static struct problem problem;
static struct run run;

static struct group_scoring *add_group(const char *name, const char *parent)
{
    struct group group = {.name = name, .has_parent = parent != NULL};
    if (parent) group.parent = problem_group(test_arena, &problem, parent);
    LIST_PUSH(test_arena, &problem.groups, group);
    problem.scoring.is_scored = true;
    return &problem.groups.items[problem.groups.count - 1].scoring;
}

/* Adds cases to the newest group, one for each verdict. */
static struct result *add_results(double points, const char *verdicts)
{
    struct strings words = str_split(test_arena, verdicts, " ");
    LIST_EACH (word, words) {
        struct result result = {.name = "case"};
        ck_assert(verdict_parse(*word, &result.verdict));
        problem_add_case_to(test_arena, &problem, problem.groups.count - 1, "case", "", "")
            ->points = points;
        LIST_PUSH(test_arena, &run.results, result);
    }
    return &run.results.items[run.results.count - 1];
}

static void use_icpc_policies(void)
{
    problem.rules.points.accepts_partial = problem.rules.points.enforces_contract = true;
    problem.scoring.stops_at_partial_failure = true;
}

static void assert_run(const char *verdict, double score, double max_score)
{
    score_run(test_arena, &problem, &run);
    ck_assert_str_eq(verdict_name(run.verdict), verdict);
    ck_assert_double_eq_tol(run.score.value, score, 1e-9);
    ck_assert_double_eq_tol(run.max_score.value, max_score, 1e-9);
}

TEST(each_aggregation_gives_its_own_score)
{
    static const double scores[] = {
        [AGGREGATE_SUM] = 10, [AGGREGATE_MIN] = 0, [AGGREGATE_MAX] = 6, [AGGREGATE_AVERAGE] = 2.5};
    static const double maxima[] = {
        [AGGREGATE_SUM] = 20, [AGGREGATE_MIN] = 4, [AGGREGATE_MAX] = 6, [AGGREGATE_AVERAGE] = 5};
    struct group_scoring *rules = add_group("all", NULL);
    add_results(4, "AC TLE");
    add_results(6, "WA AC");
    for (rules->aggregation = 0; rules->aggregation <= AGGREGATE_AVERAGE; rules->aggregation++)
        assert_run("TLE", scores[rules->aggregation], maxima[rules->aggregation]);
}

TEST(the_olympiad_recipe_accepts_a_partial_score)
{
    use_icpc_policies();
    add_group("sample", NULL)->is_ignored = true;
    add_results(1, "WA");
    add_group("secret", NULL)->passes_if_any_does = true;
    struct group_scoring subtask = {.aggregation = AGGREGATE_MIN, .stops_at_failure = true};
    *add_group("secret/1", "secret") = subtask;
    add_results(70, "AC TLE WA");
    *add_group("secret/2", "secret") = subtask;
    add_results(30, "AC AC");
    assert_run("AC", 30, 100);
    ck_assert_int_eq(run.groups.items[2].verdict, VERDICT_TLE);
    ck_assert_int_eq(run.results.items[3].verdict, VERDICT_SKIP);
}

TEST(the_worst_failure_can_decide_and_a_judge_error_is_never_forgiven)
{
    struct group_scoring *rules = add_group("all", NULL);
    struct result *last = add_results(1, "WA RE TLE AC");
    rules->verdict_rule = RULE_WORST_FAILURE;
    assert_run("RE", 1, 4);
    rules->verdict_rule = RULE_ALWAYS_ACCEPT;
    assert_run("AC", 1, 4);
    last->verdict = VERDICT_JE;
    assert_run("JE", 0, 4);
}

TEST(a_failed_dependency_skips_all_that_follow_from_it_even_in_a_circle)
{
    for (size_t i = 0; i < 3; i++) {
        struct group_scoring *rules = add_group(str_format(test_arena, "%zu", i), NULL);
        LIST_PUSH(test_arena, &rules->dependencies, (i + 2) % 3);
        add_results(10, i ? "AC" : "AC WA");
    }
    ck_assert(score_needs_case(&problem, &run, 1));
    ck_assert(!score_needs_case(&problem, &run, 3));
    assert_run("WA", 10, 40);
}

TEST(all_or_nothing_pays_the_points_of_the_group)
{
    *add_group("1", NULL) =
        (struct group_scoring){.is_all_or_nothing = true, .max_score = {true, 40}};
    add_results(0, "AC AC");
    add_group("2", NULL)->is_all_or_nothing = true;
    add_results(30, "AC WA");
    assert_run("WA", 40, 100);
}

TEST(partial_points_are_no_ac_and_do_not_end_a_min_group)
{
    *add_group("1", NULL) =
        (struct group_scoring){.aggregation = AGGREGATE_MIN, .stops_at_failure = true};
    add_results(50, "AC")->checker_points = (struct score){true, 0.5};
    add_results(50, "AC")->checker_points = (struct score){true, 20};
    assert_run("WA", 10, 50);
    ASSERT_CONTAINS(run.results.items[0].explanation.headline, "50%");
}

TEST(partial_points_are_no_ac_without_scores_either)
{
    struct result result = {.verdict = VERDICT_AC, .checker_share = {true, 0.3}};
    score_case(test_arena, &problem, &(struct test_case){0}, &result);
    ck_assert_int_eq(result.verdict, VERDICT_WA);
}

TEST(icpc_scores_that_break_the_rules_are_judge_errors)
{
    static const struct {
        enum score_contract demand;
        enum verdict given, wanted;
        struct score points, share;
    } rows[] = {
        {SCORE_REQUIRED, VERDICT_AC, VERDICT_JE, {0}, {0}},
        {SCORE_REQUIRED, VERDICT_AC, VERDICT_JE, {0}, {true, 1}},
        {SCORE_REQUIRED, VERDICT_AC, VERDICT_AC, {true, 99}, {0}},
        {SCORE_REQUIRED, VERDICT_WA, VERDICT_WA, {0}, {0}},
        {SCORE_FORBIDDEN, VERDICT_AC, VERDICT_JE, {true, 1}, {0}},
        {SCORE_AT_MOST_POINTS, VERDICT_AC, VERDICT_JE, {true, 11}, {0}},
        {SCORE_AT_MOST_POINTS, VERDICT_AC, VERDICT_AC, {0}, {true, 0}},
        {SCORE_AT_MOST_POINTS, VERDICT_WA, VERDICT_JE, {true, 0}, {0}},
    };
    problem = (struct problem){.scoring.is_scored = true, .rules.points.scale = POINTS_ABSOLUTE};
    use_icpc_policies();
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct result result = {.verdict = rows[i].given,
                                .checker_points = rows[i].points,
                                .checker_share = rows[i].share};
        score_case(test_arena, &problem,
                   &(struct test_case){.points = 10, .score_contract = rows[i].demand}, &result);
        ck_assert_msg(result.verdict == rows[i].wanted, "row %zu", i);
    }
}

static void add_random_groups(uint64_t *state)
{
    static const char *const verdicts[] = {"AC", "AC", "AC", "AC", "WA", "TLE"};
    const char *parent = NULL;
    for (size_t i = 0, count = 1 + random_below(state, 5); i < count; i++) {
        const char *name = str_format(test_arena, "%zu", i);
        struct group_scoring *rules = add_group(name, parent);
        rules->aggregation = (enum aggregation)random_below(state, 4);
        rules->verdict_rule = (enum verdict_rule)random_below(state, 3);
        rules->stops_at_failure = random_below(state, 2);
        rules->is_all_or_nothing = !random_below(state, 4);
        rules->passes_if_any_does = !random_below(state, 4);
        if (i && !parent && random_below(state, 2))
            LIST_PUSH(test_arena, &rules->dependencies, random_below(state, i));
        for (uint64_t cases = 1 + random_below(state, 4); cases; cases--)
            add_results((double)random_below(state, 10), verdicts[random_below(state, 6)]);
        parent = random_below(state, 3) ? NULL : name;
    }
}

/* One worker skips as it goes; many may have run everything. Both must report the same. */
TEST(skipping_what_is_not_needed_changes_nothing)
{
    for (uint64_t seed = 1; seed <= 2000; seed++) {
        uint64_t state = seed;
        problem = (struct problem){0};
        if (seed % 2) use_icpc_policies();
        run = (struct run){0};
        add_random_groups(&state);
        struct run thrifty = {0};
        for (size_t i = 0; i < run.results.count; i++)
            LIST_PUSH(test_arena, &thrifty.results, (struct result){0});
        for (size_t i = 0; i < run.results.count; i++)
            if (score_needs_case(&problem, &thrifty, i))
                thrifty.results.items[i] = run.results.items[i];
        score_run(test_arena, &problem, &run);
        score_run(test_arena, &problem, &thrifty);
        bool same = run.verdict == thrifty.verdict && run.score.value == thrifty.score.value;
        for (size_t i = 0; i < run.results.count; i++)
            same &= run.results.items[i].verdict == thrifty.results.items[i].verdict;
        ck_assert_msg(same, "seed %llu", (unsigned long long)seed);
    }
}
