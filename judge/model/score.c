/* Adds up the results of cases, group by group, and finds those that no longer count. */
#include "model/score.h"

#include "model/points.h"

#include <math.h>
#include <stdint.h>

/* Stands for the problem where the index of a group is wanted. */
#define ROOT SIZE_MAX

static struct score known(double value)
{
    return (struct score){true, value};
}

static size_t parent_of(const struct problem *problem, size_t group)
{
    return problem->groups.items[group].has_parent ? problem->groups.items[group].parent : ROOT;
}

static const struct group_scoring *scoring_of(const struct problem *problem, size_t group)
{
    return group == ROOT ? &problem->scoring.root : &problem->groups.items[group].scoring;
}

void score_case(struct arena *arena, const struct problem *problem,
                const struct test_case *test_case, struct result *result)
{
    points_judge(arena, &problem->rules.points, test_case, result);
    struct score earned = points_earned(&problem->rules.points, test_case, result);
    if (problem->rules.points.is_open_ended)
        result->score = result->verdict == VERDICT_AC ? result->checker_points : (struct score){0};
    else if (!problem->scoring.is_scored)
        result->score = result->checker_points;
    else if (earned.is_known)
        result->score = earned;
    else if (result->verdict == VERDICT_AC)
        result->score = known(test_case->points);
    else if (result->verdict != VERDICT_SKIP)
        result->score = known(test_case->failure_points);
}

/* Which cases are needed */

/* Whether a failure in the group `inner` is sure to make `outer` fail. */
static bool failure_reaches(const struct problem *problem, size_t inner, size_t outer)
{
    for (size_t group = inner; group != outer; group = parent_of(problem, group))
        if (group == ROOT || scoring_may_forgive(scoring_of(problem, group))) return false;
    return true;
}

/* Partial points from a checker do not end a group, as the least of them may be its score. */
static bool has_failed_before(const struct problem *problem, const struct run *run, size_t group,
                              size_t end, bool partial_fails)
{
    for (size_t i = 0; i < end; i++) {
        const struct result *result = &run->results.items[i];
        if (!verdict_is_failure(result->verdict)) continue;
        if (!partial_fails && result->score.value > problem->cases.items[i].failure_points)
            continue;
        if (failure_reaches(problem, problem->cases.items[i].group, group)) return true;
    }
    return false;
}

/* `seen` marks the groups already met, which ends a circle of dependencies. */
static bool is_blocked(const struct problem *problem, const struct run *run, size_t group,
                       bool *seen)
{
    LIST_EACH (needed, scoring_of(problem, group)->dependencies) {
        if (seen[*needed]) continue;
        seen[*needed] = true;
        bool partial_fails = !problem->scoring.dependencies_cap_scores ||
                             scoring_of(problem, group)->needs_full_passes;
        if (has_failed_before(problem, run, *needed, run->results.count, partial_fails) ||
            is_blocked(problem, run, *needed, seen))
            return true;
    }
    return false;
}

static bool lacks_dependency(const struct problem *problem, const struct run *run, size_t group)
{
    if (!scoring_of(problem, group)->dependencies.count) return false;
    LOCAL_ARENA(arena);
    bool *seen = NEW_ARRAY(&arena, bool, problem->groups.count);
    seen[group] = true;
    return is_blocked(problem, run, group, seen);
}

static bool has_enough_before(const struct problem *problem, const struct run *run, size_t group,
                              size_t end)
{
    struct score enough = scoring_of(problem, group)->enough_points;
    for (size_t i = 0; enough.is_known && i < end; i++) {
        const struct test_case *test_case = &problem->cases.items[i];
        if (test_case->group != group || run->results.items[i].verdict != VERDICT_AC) continue;
        if (test_case->points >= enough.value) return true;
    }
    return false;
}

bool score_needs_case(const struct problem *problem, const struct run *run, size_t case_index)
{
    if (!problem->scoring.is_scored) return true;
    for (size_t group = problem->cases.items[case_index].group;;
         group = parent_of(problem, group)) {
        const struct group_scoring *scoring = scoring_of(problem, group);
        if (scoring->stops_at_failure &&
            has_failed_before(problem, run, group, case_index, scoring->is_all_or_nothing))
            return false;
        if (group == ROOT) return true;
        if (has_enough_before(problem, run, group, case_index)) return false;
        if (lacks_dependency(problem, run, group)) return false;
    }
}

/* Groups */

static double aggregate(enum aggregation how, struct group_results members, bool of_maxima)
{
    double total = 0;
    for (size_t i = 0; i < members.count; i++) {
        double value = (of_maxima ? members.items[i].max_score : members.items[i].score).value;
        if (how == AGGREGATE_MIN) total = i ? fmin(total, value) : value;
        if (how == AGGREGATE_MAX) total = i ? fmax(total, value) : value;
        if (how == AGGREGATE_SUM) total += value;
        if (how == AGGREGATE_AVERAGE) total += value / (double)members.count;
    }
    return total;
}

static double product_of_shares(struct group_results members)
{
    double product = 1;
    LIST_EACH (member, members)
        if (member->max_score.value > 0) product *= member->score.value / member->max_score.value;
    return product;
}

static enum verdict verdict_of_members(const struct group_scoring *scoring,
                                       struct group_results members)
{
    static const int badness[VERDICT_COUNT] = {
        [VERDICT_AC] = 1,  [VERDICT_RAN] = 2, [VERDICT_WA] = 3, [VERDICT_OLE] = 4,
        [VERDICT_TLE] = 5, [VERDICT_MLE] = 6, [VERDICT_RE] = 7, [VERDICT_JE] = 8,
    };
    enum verdict verdict = VERDICT_SKIP;
    bool any_passed = false;
    LIST_EACH (member, members) {
        any_passed |= member->verdict == VERDICT_AC;
        bool is_settled =
            scoring->verdict_rule == RULE_FIRST_FAILURE && verdict_is_failure(verdict);
        if (!is_settled && badness[member->verdict] > badness[verdict]) verdict = member->verdict;
    }
    bool is_forgiven =
        scoring->verdict_rule == RULE_ALWAYS_ACCEPT || (scoring->passes_if_any_does && any_passed);
    return is_forgiven && verdict_is_failure(verdict) && verdict != VERDICT_JE ? VERDICT_AC
                                                                               : verdict;
}

/* The members that count: with stops_at_failure, none after the first that earned nothing. */
static struct group_results counted(const struct problem *problem,
                                    const struct group_scoring *scoring,
                                    struct group_results members)
{
    for (size_t i = 0; scoring->stops_at_failure && i < members.count; i++) {
        const struct group_result *member = &members.items[i];
        bool may_stop = member->score.value <= 0 || problem->scoring.stops_at_partial_failure;
        if (may_stop && verdict_is_failure(member->verdict)) members.count = i + 1;
    }
    return members;
}

static bool all_pass(struct group_results members)
{
    LIST_EACH (member, members)
        if (member->verdict != VERDICT_AC) return false;
    return members.count > 0;
}

static struct group_result result_of_group(const struct problem *problem,
                                           const struct grader *grader, size_t group,
                                           struct group_results all)
{
    const struct group_scoring *scoring = scoring_of(problem, group);
    struct group_results members = counted(problem, scoring, all);
    struct group_result result = {
        .name = group == ROOT ? "" : problem->groups.items[group].name,
        .verdict = verdict_of_members(scoring, members),
        .score = known(aggregate(scoring->aggregation, members, false)),
        .max_score = scoring->max_score,
    };
    if (!result.max_score.is_known)
        result.max_score = known(aggregate(scoring->aggregation, all, true));
    if (scoring->multiplies_shares)
        result.score.value = product_of_shares(members) * result.max_score.value;
    if (scoring->is_all_or_nothing)
        result.score.value = all_pass(members) ? result.max_score.value : 0;
    if (scoring->flat_points.is_known && isfinite(aggregate(AGGREGATE_SUM, all, true))) {
        result.score.value = all_pass(members) ? scoring->flat_points.value : 0;
        if (!scoring->max_score.is_known) result.max_score = scoring->flat_points;
    }
    if (scoring->penalty > 0 && verdict_is_failure(result.verdict))
        result.score.value = -scoring->penalty;
    if (scoring->uses_grader && grader && result.verdict != VERDICT_SKIP &&
        result.verdict != VERDICT_JE)
        grader->grade(grader->context, scoring->grader_args, members, &result);
    /* A maximum that was only added up is none if a checker or grader goes beyond it. */
    if (!scoring->max_score.is_known &&
        result.score.value > result.max_score.value + SCORE_TOLERANCE)
        result.max_score = known(INFINITY);
    return result;
}

/* Groups are closed innermost first, so each leaves a slot in its parent at its first case. */
struct slots {
    struct group_results members;
    bool is_placed;
    size_t place;
};

static void place_group(struct arena *arena, const struct problem *problem, struct slots *slots,
                        size_t group)
{
    if (group == ROOT || slots[group].is_placed || scoring_of(problem, group)->is_ignored) return;
    size_t parent = parent_of(problem, group);
    struct group_results *siblings =
        &slots[parent == ROOT ? problem->groups.count : parent].members;
    slots[group].is_placed = true;
    slots[group].place = siblings->count;
    LIST_PUSH(arena, siblings, (struct group_result){0});
    place_group(arena, problem, slots, parent);
}

static bool is_unbounded_case(const struct test_case *test_case, const struct result *result)
{
    if (test_case->score_contract == SCORE_ANY) return result->checker_points.is_known;
    return test_case->score_contract == SCORE_REQUIRED;
}

/* The members of each group in judging order, and last those of the problem. */
static struct slots *gather_members(struct arena *arena, const struct problem *problem,
                                    const struct run *run)
{
    struct slots *slots = NEW_ARRAY(arena, struct slots, problem->groups.count + 1);
    for (size_t i = 0; i < run->results.count; i++) {
        const struct test_case *test_case = &problem->cases.items[i];
        const struct result *result = &run->results.items[i];
        bool is_unbounded = is_unbounded_case(test_case, result);
        LIST_PUSH(arena, &slots[test_case->group].members,
                  (struct group_result){result->name, result->verdict, result->score,
                                        known(is_unbounded ? INFINITY : test_case->points)});
        place_group(arena, problem, slots, test_case->group);
    }
    return slots;
}

static void settle_cases(struct arena *arena, const struct problem *problem, struct run *run)
{
    for (size_t i = 0; i < run->results.count; i++)
        score_case(arena, problem, &problem->cases.items[i], &run->results.items[i]);
    for (size_t i = 0; i < run->results.count; i++) {
        struct result *result = &run->results.items[i];
        if (result->verdict != VERDICT_SKIP && !score_needs_case(problem, run, i))
            *result = (struct result){.name = result->name, .limits = result->limits};
    }
}

static struct group_result as_shown(const struct problem *problem, struct group_result result)
{
    /* A sum of costs that lacks a case would look better than it is. */
    bool is_cost =
        problem->rules.points.is_open_ended && problem->scoring.objective == OBJECTIVE_MIN;
    if (is_cost && result.verdict != VERDICT_AC) result.score = (struct score){0};
    if (!problem->scoring.is_scored) result.score = (struct score){0};
    if (!problem->scoring.is_scored || !isfinite(result.max_score.value))
        result.max_score = (struct score){0};
    return result;
}

/* NULL if the score is within the bounds that the problem states. */
static const char *breach_of_bounds(struct arena *arena, const struct group_scoring *scoring,
                                    const struct group_result *result, bool all_cases_pass)
{
    const char *where = *result->name ? result->name : "the problem";
    struct score score = result->score, min = scoring->min_score, max = scoring->max_score;
    if (!score.is_known) return NULL;
    if (max.is_known && score.value > max.value + SCORE_TOLERANCE)
        return str_format(arena, "it scores %g on %s, above the stated maximum of %g", score.value,
                          where, max.value);
    if (min.is_known && all_cases_pass && score.value < min.value - SCORE_TOLERANCE)
        return str_format(arena, "it scores %g on %s, below the stated minimum of %g", score.value,
                          where, min.value);
    return NULL;
}

/* A score out of bounds is the problem's fault, and no pass. */
static void hold_to_bounds(struct arena *arena, const struct problem *problem,
                           const struct group_result *whole, struct run *run)
{
    bool all_cases_pass = run->results.count == problem->scoring.case_count;
    LIST_EACH (result, run->results) all_cases_pass &= result->verdict == VERDICT_AC;
    const char *first = NULL;
    for (size_t i = 0; i < run->groups.count; i++) {
        struct group_result *group = &run->groups.items[i];
        const char *breach = breach_of_bounds(arena, scoring_of(problem, i), group, all_cases_pass);
        if (breach) group->verdict = VERDICT_JE;
        if (!first) first = breach;
    }
    if (!first) first = breach_of_bounds(arena, &problem->scoring.root, whole, all_cases_pass);
    if (!first) return;
    run->verdict = VERDICT_JE;
    run->message = first;
}

/* For each group, the least part of its points that a case earned there or in what it needs. */
static double *least_shares(struct arena *arena, const struct problem *problem,
                            const struct run *run)
{
    double *shares = NEW_ARRAY(arena, double, problem->groups.count);
    for (size_t group = 0; group < problem->groups.count; group++) shares[group] = 1;
    for (size_t i = 0; i < run->results.count; i++) {
        const struct test_case *test_case = &problem->cases.items[i];
        const struct result *result = &run->results.items[i];
        if (!verdict_is_failure(result->verdict)) continue;
        double share = test_case->points > 0 ? result->score.value / test_case->points : 0;
        if (problem->scoring.caps_by_checker_shares && result->checker_share.is_known)
            share = result->checker_share.value;
        shares[test_case->group] = fmin(shares[test_case->group], share);
    }
    for (size_t group = 0; group < problem->groups.count; group++)
        LIST_EACH (needed, scoring_of(problem, group)->dependencies)
            shares[group] = fmin(shares[group], shares[*needed]);
    return shares;
}

static void cap_score(const struct problem *problem, double share, struct group_result *result)
{
    double cap = points_of_share(&problem->rules.points, share, result->max_score.value);
    result->score.value = fmin(result->score.value, cap);
}

static void pay_full_score(const struct problem *problem, const struct run *run,
                           struct group_result *whole)
{
    struct score score = problem->scoring.full_score;
    if (!score.is_known || run->results.count != problem->scoring.case_count) return;
    whole->max_score = score;
    for (size_t group = 0; group < run->groups.count; group++) {
        const struct group_result *result = &run->groups.items[group];
        if (scoring_of(problem, group)->penalty > 0)
            score.value += result->score.value;
        else if (result->verdict != VERDICT_AC)
            return;
    }
    whole->score = score;
}

void score_run_with(struct arena *arena, const struct problem *problem, const struct grader *grader,
                    struct run *run)
{
    LOCAL_ARENA(scratch);
    settle_cases(arena, problem, run);
    size_t count = problem->groups.count;
    struct slots *slots = gather_members(&scratch, problem, run);
    run->groups.items = NEW_ARRAY(arena, struct group_result, count);
    run->groups.count = run->groups.capacity = count;
    const double *shares =
        problem->scoring.dependencies_cap_scores ? least_shares(&scratch, problem, run) : NULL;
    for (size_t group = count; group-- > 0;) {
        struct group_result result = result_of_group(problem, grader, group, slots[group].members);
        if (shares && scoring_of(problem, group)->dependencies.count)
            cap_score(problem, shares[group], &result);
        size_t parent = parent_of(problem, group);
        if (slots[group].is_placed)
            slots[parent == ROOT ? count : parent].members.items[slots[group].place] = result;
        run->groups.items[group] = as_shown(problem, result);
    }
    struct group_result whole =
        as_shown(problem, result_of_group(problem, grader, ROOT, slots[count].members));
    pay_full_score(problem, run, &whole);
    /* Without rules of its own, a problem's groups need not be in one piece. */
    bool has_rules = problem->scoring.is_scored || problem->scoring.root.stops_at_failure ||
                     problem->scoring.root.verdict_rule != RULE_FIRST_FAILURE;
    run->verdict = has_rules && whole.verdict ? whole.verdict : run_verdict_of_cases(run);
    run->objective = problem->scoring.objective;
    run->score = whole.score;
    run->max_score = whole.max_score;
    bool awaits_grader = problem->scoring.grader.path && !grader;
    if (!awaits_grader) hold_to_bounds(arena, problem, &whole, run);
}

void score_run(struct arena *arena, const struct problem *problem, struct run *run)
{
    score_run_with(arena, problem, NULL, run);
}
