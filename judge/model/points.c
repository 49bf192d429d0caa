/* Applies a point policy to what a checker said of one case. */
#include "model/points.h"

#include "model/scoring.h"

#include <math.h>

#define ROUNDING 1e-9

static const char *breach_of_contract(const struct test_case *test_case,
                                      const struct result *result)
{
    struct score points = result->checker_points, share = result->checker_share;
    bool has_score = points.is_known || share.is_known;
    if (test_case->score_contract == SCORE_ANY) return NULL;
    if (result->verdict == VERDICT_WA && has_score) return "a score for an output that it rejected";
    if (result->verdict != VERDICT_AC) return NULL;
    switch (test_case->score_contract) {
    case SCORE_REQUIRED:
        return points.is_known && !share.is_known ? NULL : "no score.txt, which this case needs";
    case SCORE_FORBIDDEN:
        return has_score ? "a score for a case that can only pass or fail" : NULL;
    case SCORE_AT_MOST_POINTS:
        if (points.is_known && share.is_known) return "both score.txt and score_multiplier.txt";
        return points.is_known && points.value > test_case->points + ROUNDING
                   ? "more than the case is worth"
                   : NULL;
    default:
        return NULL;
    }
}

/* testlib's "partially correct (N)" gives N points, and N percent as the share. */
static bool says_partial(const struct result *result)
{
    struct score points = result->checker_points, share = result->checker_share;
    if (!points.is_known || !share.is_known) return false;
    return fabs(fmin(points.value / 100, 1) - share.value) < ROUNDING;
}

/* The part of its points that the checker gave a case, unless it named the points themselves. */
static struct score share_of(const struct point_policy *policy, const struct result *result)
{
    struct score points = result->checker_points, share = result->checker_share;
    if (!points.is_known || policy->scale == POINTS_ABSOLUTE) return share;
    bool is_excess = policy->refuses_excess && points.value > 100;
    if (policy->scale == POINTS_PERCENT || (is_excess && says_partial(result)))
        return (struct score){true, points.value / 100};
    if (share.is_known && !(policy->partial_is_wrong && says_partial(result))) return share;
    bool is_percentage = policy->scale == POINTS_FRACTION_OR_PERCENT && points.value > 1;
    double part = is_percentage ? points.value / 100 : points.value;
    return (struct score){true, policy->refuses_excess ? part : fmin(1, part)};
}

double points_of_share(const struct point_policy *policy, double share, double points)
{
    if (policy->rounds_up && share > 0) return fmin(points, ceil(share * points - ROUNDING));
    if (!policy->rounds_down || share >= 1 - ROUNDING) return share * points;
    return floor(share * points + ROUNDING);
}

struct score points_earned(const struct point_policy *policy, const struct test_case *test_case,
                           const struct result *result)
{
    if (result->verdict != VERDICT_AC && result->verdict != VERDICT_WA) return (struct score){0};
    if (policy->scores_only_wrong)
        return result->verdict == VERDICT_WA ? result->checker_points : (struct score){0};
    struct score share = share_of(policy, result);
    if (!share.is_known) return result->checker_points;
    return (struct score){true, points_of_share(policy, share.value, test_case->points)};
}

static void blame_checker(struct result *result, const char *headline)
{
    result->verdict = VERDICT_JE;
    result->explanation = (struct explanation){.headline = headline};
}

static void accept_only_full(struct arena *arena, const struct point_policy *policy,
                             const struct test_case *test_case, struct result *result)
{
    struct score share = share_of(policy, result);
    if (!share.is_known && test_case->points <= 0) return;
    double part = share.is_known ? share.value : result->checker_points.value / test_case->points;
    if (part > 1 + SCORE_TOLERANCE) {
        blame_checker(
            result,
            str_format(arena, "the checker gave %g, more than the %g that the case can earn",
                       result->checker_points.value, result->checker_points.value / part));
        return;
    }
    bool is_full = part >= 1 - ROUNDING && !(policy->partial_is_wrong && says_partial(result));
    result->verdict = is_full ? VERDICT_AC : VERDICT_WA;
    if (result->verdict == VERDICT_AC || result->explanation.headline) return;
    result->explanation = (struct explanation){
        .headline = str_format(arena, "the checker gave %g%% of the points", 100 * part)};
    notes_add(arena, &result->explanation.notes, NOTE_DETAIL, result->checker_message);
}

void points_judge(struct arena *arena, const struct point_policy *policy,
                  const struct test_case *test_case, struct result *result)
{
    const char *breach = policy->enforces_contract ? breach_of_contract(test_case, result) : NULL;
    bool is_negative = result->checker_points.is_known && result->checker_points.value < 0;
    if (is_negative && !policy->allows_negative) breach = "a negative score";
    if (policy->is_open_ended && result->verdict == VERDICT_AC && !result->checker_points.is_known)
        blame_checker(result,
                      "the output is accepted with no score; a checker gives one as points, "
                      "or in a line `Score = N`");
    if (breach) blame_checker(result, str_format(arena, "the output validator gave %s", breach));
    if (!policy->accepts_partial && points_earned(policy, test_case, result).is_known)
        accept_only_full(arena, policy, test_case, result);
}
