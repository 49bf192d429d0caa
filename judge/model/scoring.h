/* A package's rules for verdicts and scores. Cases stand in groups, groups may stand in groups,
 * and the problem holds the outermost. Zeroed rules add up the scores, and give the verdict of
 * the first failure. */
#pragma once

#include "model/program.h"
#include "model/report.h"

/* Scores that are this close count as equal. */
#define SCORE_TOLERANCE 1e-6

enum aggregation { AGGREGATE_SUM, AGGREGATE_MIN, AGGREGATE_MAX, AGGREGATE_AVERAGE };
enum verdict_rule { RULE_FIRST_FAILURE, RULE_WORST_FAILURE, RULE_ALWAYS_ACCEPT };

/* How a group's result follows from those of its members, which are cases and groups. */
struct group_scoring {
    enum aggregation aggregation;
    bool multiplies_shares; /* with AGGREGATE_MIN: it pays for their product, and not the least */
    bool is_all_or_nothing; /* it scores max_score if every member passes, and else 0 */
    struct score max_score; /* if not known, what the full points of its members come to */
    struct score min_score; /* if known, the least that it can score when all its cases pass */
    /* If known, it is all or nothing for these points, unless a checker scores one of its cases. */
    struct score flat_points;
    bool stops_at_failure; /* members after the first that fails do not count, and are skipped */
    struct score enough_points; /* if known, a case that passes with as many ends the group */
    LIST(size_t) dependencies;  /* groups that must pass, or this one is skipped and scores 0 */
    bool needs_full_passes;     /* of those, even where dependencies_cap_scores */
    double penalty;             /* if above 0, the points that the group's failure takes away */

    enum verdict_rule verdict_rule;
    bool passes_if_any_does;
    bool is_ignored;  /* by the group that holds it */
    bool uses_grader; /* the problem's grader decides, in place of all the rules above */
    struct strings grader_args;
};

struct scoring {
    bool is_scored;
    bool weighs_grades; /* `judge grade` uses the points unasked */
    enum objective objective;
    bool wants_open_scores;    /* opening the problem then calls open_score_adopt */
    struct group_scoring root; /* over the groups that have no parent */
    struct source grader;      /* with no path if there is none */
    size_t case_count;         /* that a min_score supposes; a call may judge only some */
    /* If known, what passing every group without a penalty earns, whatever their points add up
     * to. It needs case_count. */
    struct score full_score;
    /* With stops_at_failure, a failure that earned some points stops its group too. */
    bool stops_at_partial_failure;
    /* A needed group that earned a part does not skip its dependants, but holds them to that
     * part of their own points. It must come before them. */
    bool dependencies_cap_scores;
    bool caps_by_checker_shares; /* that part is the checker's, before any rounding */
};

/* Whether a member's failure may leave the verdict of the run untouched. */
static inline bool scoring_may_forgive(const struct group_scoring *rules)
{
    return rules->verdict_rule == RULE_ALWAYS_ACCEPT || rules->passes_if_any_does ||
           rules->is_ignored || rules->uses_grader;
}
