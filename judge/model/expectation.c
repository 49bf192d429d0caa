/* Compares a run with each expectation of its solution, and says which results that takes. */
#include "model/expectation.h"

#include "base/path.h"

#include <fnmatch.h>
#include <string.h>

struct review {
    struct arena *arena;
    const struct problem *problem;
    struct run *run;
    struct strings expected;
};

bool expectation_covers(const struct expectation *expectation, const char *name)
{
    if (expectation->scope == SCOPE_GROUP) return path_below(name, expectation->subset) != NULL;
    LIST_EACH (glob, expectation->globs)
        if (fnmatch(*glob, name, FNM_PATHNAME | FNM_LEADING_DIR) == 0) return true;
    return expectation->scope != SCOPE_GLOBS;
}

static bool speaks_of_cases(const struct expectation *expectation)
{
    return expectation->permitted || expectation->required || expectation->message;
}

static bool is_among(const struct problem *problem, enum verdict verdict, unsigned set)
{
    bool counts_as_crash = problem->material.overruns_count_as_re &&
                           (verdict == VERDICT_MLE || verdict == VERDICT_OLE);
    return set & (VERDICT_BIT(verdict) | (counts_as_crash ? VERDICT_BIT(VERDICT_RE) : 0));
}

static const char *about(const struct review *review, const char *subset, const char *text)
{
    return subset ? str_format(review->arena, "%s: %s", subset, text) : text;
}

static void expect(struct review *review, const char *subset, const char *text)
{
    text = about(review, subset, text);
    if (!strings_contain(review->expected, text))
        strings_push(review->arena, &review->expected, text);
}

static void surprise(struct review *review, const char *subset, const char *text)
{
    strings_push(review->arena, &review->run->surprises, about(review, subset, text));
}

static const char *why_unchecked(const struct review *review, const char *group)
{
    LIST_EACH (result, review->run->results)
        if (result->verdict == VERDICT_RAN && (!group || path_below(result->name, group)))
            return str_format(review->arena, ", as %s has no answer; give it one", result->name);
    return "";
}

static void check_verdict(struct review *review, const char *group, unsigned wanted,
                          enum verdict got)
{
    const char *names = verdict_set_name(review->arena, wanted);
    expect(review, group, names);
    if (is_among(review->problem, got, wanted)) return;
    const char *cause = got == VERDICT_RAN ? why_unchecked(review, group) : "";
    surprise(review, group,
             str_format(review->arena, "expected %s, got %s%s", names, verdict_name(got), cause));
}

/* Verdicts of groups */

/* With no name, whether it names any. */

static bool names_group(const struct solution *solution, const char *group)
{
    LIST_EACH (expectation, solution->expectations)
        if (expectation->scope == SCOPE_GROUP && (!group || str_equal(expectation->subset, group)))
            return true;
    return false;
}

static enum verdict verdict_of_scope(const struct review *review, const struct solution *solution,
                                     const struct expectation *expectation)
{
    const struct problem *problem = review->problem;
    if (expectation->scope == SCOPE_ALL || !review->run->results.count) return review->run->verdict;
    LIST_EACH (result, review->run->groups)
        if (str_equal(result->name, expectation->subset)) return result->verdict;

    LOCAL_ARENA(arena);
    struct run others = {0};
    for (size_t i = 0; i < problem->cases.count; i++)
        if (!names_group(solution, problem->groups.items[problem->cases.items[i].group].name))
            LIST_PUSH(&arena, &others.results, review->run->results.items[i]);
    return others.results.count ? run_verdict_of_cases(&others) : VERDICT_AC;
}

/* Single cases, and scores */

static void check_cases(struct review *review, const struct expectation *expectation)
{
    struct arena *arena = review->arena;
    const struct result *forbidden = NULL;
    bool has_required = !expectation->required, has_message = !expectation->message;
    LIST_EACH (result, review->run->results) {
        if (result->verdict == VERDICT_SKIP || !expectation_covers(expectation, result->name))
            continue;
        if (!forbidden && !is_among(review->problem, result->verdict, expectation->permitted))
            forbidden = result;
        has_required |= is_among(review->problem, result->verdict, expectation->required);
        has_message = has_message || (result->checker_message &&
                                      strstr(result->checker_message, expectation->message));
    }
    if (expectation->permitted && forbidden)
        surprise(review, NULL,
                 str_format(arena, "%s got %s, where only %s is permitted", forbidden->name,
                            verdict_name(forbidden->verdict),
                            verdict_set_name(arena, expectation->permitted)));
    if (!has_required)
        surprise(
            review, expectation->subset,
            str_format(arena, "no case got %s", verdict_set_name(arena, expectation->required)));
    if (!has_message)
        surprise(review, expectation->subset,
                 str_format(arena, "no message of the checker holds \"%s\"", expectation->message));
}

static void check_score(struct review *review, const struct expectation *expectation,
                        const char *group, struct score score)
{
    double min = expectation->min_score.value, max = expectation->max_score.value;
    const char *range = min < max ? str_format(review->arena, "score %g to %g", min, max)
                                  : str_format(review->arena, "score %g", min);
    expect(review, group, range);
    if (score.value < min - SCORE_TOLERANCE || score.value > max + SCORE_TOLERANCE)
        surprise(review, group,
                 str_format(review->arena, "expected %s, got %g", range, score.value));
}

static bool names_exactly(const struct expectation *expectation, const char *name)
{
    if (expectation->scope == SCOPE_GROUP) return str_equal(expectation->subset, name);
    LIST_EACH (glob, expectation->globs)
        if (fnmatch(*glob, name, FNM_PATHNAME) == 0) return true;
    return false;
}

/* A score is expected of the groups and cases that are named, and not of those inside them. */
static void check_scores(struct review *review, const struct expectation *expectation)
{
    if (!expectation->subset) check_score(review, expectation, NULL, review->run->score);
    LIST_EACH (group, review->run->groups)
        if (names_exactly(expectation, group->name))
            check_score(review, expectation, group->name, group->score);
    LIST_EACH (result, review->run->results)
        if (names_exactly(expectation, result->name))
            check_score(review, expectation, result->name, result->score);
}

static void check_partial(struct review *review)
{
    const struct run *run = review->run;
    expect(review, NULL, "a partial score");
    if (run->max_score.is_known && run->score.value >= run->max_score.value - SCORE_TOLERANCE)
        surprise(review, NULL, "expected a partial score, got the full one");
}

static void check_one(struct review *review, const struct solution *solution,
                      const struct expectation *expectation)
{
    if (expectation->verdicts)
        check_verdict(review, expectation->subset, expectation->verdicts,
                      verdict_of_scope(review, solution, expectation));
    if (expectation->is_partial) check_partial(review);

    unsigned shown = expectation->required ? expectation->required : expectation->permitted;
    if (shown) expect(review, expectation->subset, verdict_set_name(review->arena, shown));
    if (!review->run->results.count) return;
    if (speaks_of_cases(expectation)) check_cases(review, expectation);
    if (expectation->min_score.is_known) check_scores(review, expectation);
}

void expectation_check(struct arena *arena, const struct problem *problem,
                       const struct solution *solution, struct run *run)
{
    if (run->verdict == VERDICT_SKIP) return;
    struct review review = {.arena = arena, .problem = problem, .run = run};
    bool has_verdict = false;
    LIST_EACH (expectation, solution->expectations) {
        check_one(&review, solution, expectation);
        has_verdict |= expectation->verdicts != 0;
    }
    if (run->verdict == VERDICT_CE && !has_verdict) surprise(&review, NULL, "it does not compile");
    run->expected =
        review.expected.count ? str_join(arena, review.expected, "; ") : EXPECTED_ANYTHING;
}

/* What is needed */

static bool follows_first_failure(const struct group_scoring *rules)
{
    return !scoring_may_forgive(rules) &&
           (rules->verdict_rule == RULE_FIRST_FAILURE || rules->stops_at_failure);
}

bool expectation_is_partial(const struct solution *solution)
{
    LIST_EACH (expectation, solution->expectations)
        if (expectation->is_partial) return true;
    return false;
}

/* The verdicts that it may get, if one set of them holds for all its cases; else 0. */
static unsigned plain_verdicts(const struct solution *solution)
{
    if (expectation_is_partial(solution) || names_group(solution, NULL)) return 0;
    LIST_EACH (expectation, solution->expectations)
        if (expectation->verdicts) return expectation->verdicts;
    return 0;
}

bool expectation_forbids_failure(const struct problem *problem, const struct solution *solution)
{
    LIST_EACH (expectation, solution->expectations)
        if (expectation->scope == SCOPE_ALL && expectation->permitted == VERDICT_BIT(VERDICT_AC))
            return true;
    bool may_forgive = scoring_may_forgive(&problem->scoring.root);
    LIST_EACH (group, problem->groups) may_forgive |= scoring_may_forgive(&group->scoring);
    return !may_forgive && plain_verdicts(solution) == VERDICT_BIT(VERDICT_AC);
}

struct solution expectation_of_each_case(struct arena *arena, const struct problem *problem,
                                         const struct solution *solution)
{
    struct solution reduced = {.source = solution->source};
    LIST_EACH (whole, solution->expectations) {
        struct expectation part = {whole->scope, whole->subset, whole->globs,
                                   .permitted = whole->permitted};
        if (part.permitted) LIST_PUSH(arena, &reduced.expectations, part);
    }
    struct expectation passes = {.permitted = VERDICT_BIT(VERDICT_AC)};
    if (!reduced.expectations.count && expectation_forbids_failure(problem, solution))
        LIST_PUSH(arena, &reduced.expectations, passes);
    struct expectation is_rejected = {.verdicts = VERDICT_BIT(VERDICT_CE)};
    if (plain_verdicts(solution) == is_rejected.verdicts)
        LIST_PUSH(arena, &reduced.expectations, is_rejected);
    return reduced;
}

enum needed_results expectation_needs(const struct problem *problem,
                                      const struct solution *solution)
{
    if (problem->scoring.is_scored || !follows_first_failure(&problem->scoring.root))
        return NEEDS_ALL;
    if (expectation_forbids_failure(problem, solution)) return NEEDS_ALL;
    LIST_EACH (group, problem->groups)
        if (!follows_first_failure(&group->scoring)) return NEEDS_ALL;
    LIST_EACH (expectation, solution->expectations)
        if (speaks_of_cases(expectation)) return NEEDS_ALL;
    return names_group(solution, NULL) ? NEEDS_FIRST_FAILURE_OF_GROUPS : NEEDS_FIRST_FAILURE;
}

bool expectation_bounds(const struct solution *solution, enum time_bound bound,
                        const char *case_name)
{
    bool is_stated = false;
    LIST_EACH (expectation, solution->expectations) {
        if (expectation->bound == bound && expectation_covers(expectation, case_name)) return true;
        is_stated |= expectation->bound != BOUND_BY_VERDICT;
    }
    enum verdict telling = bound == BOUND_LOWER ? VERDICT_AC : VERDICT_TLE;
    return !is_stated && plain_verdicts(solution) == VERDICT_BIT(telling);
}
