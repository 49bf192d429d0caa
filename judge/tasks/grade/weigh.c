/* Scores a run once for each section that counts cases, and prices its failures. */
#include "tasks/grade/weigh.h"

#include "engine/grader.h"

#include <math.h>

bool weigh_full_score(const struct problem *problem, const struct run *reference, double *full,
                      struct error *error)
{
    bool is_stated = reference->max_score.is_known && !problem->cases_left_out;
    *full = is_stated ? reference->max_score.value : reference->score.value;
    if (problem->scoring.is_scored && problem->scoring.objective == OBJECTIVE_MAX && *full > 0)
        return true;
    return FAIL(error,
                "%s: its cases earn no points that could weigh a grade; leave out --points, or set "
                "`use_points: false` under `grading`",
                problem->name);
}

static bool is_over(const struct result *result, enum section_kind kind)
{
    if (kind == SECTION_TIMING) return result->is_over_time;
    return kind == SECTION_MEMORY && result->is_over_memory;
}

/* What the run would score if each case over the section's allowance had failed. */
static double score_for(const struct problem *problem, const struct run *run,
                        enum section_kind kind)
{
    LOCAL_ARENA(arena);
    struct run stricter = {0};
    bool differs = false;
    LIST_EACH (result, run->results) {
        struct result failed = {.name = result->name, .verdict = VERDICT_TLE};
        LIST_PUSH(&arena, &stricter.results, is_over(result, kind) ? failed : *result);
        differs |= is_over(result, kind);
    }
    if (!differs) return run->score.value;
    grader_score_run(problem, &arena, &stricter);
    return fmin(stricter.score.value, run->score.value);
}

/* A group's lost points are shared by its failures; a pass stands for its part of the group. */
static double share_by_points(const struct problem *problem, const struct run *run, size_t index,
                              double full_score)
{
    size_t group = problem->cases.items[index].group, peers = 0;
    bool has_failed = verdict_is_failure(run->results.items[index].verdict);
    for (size_t i = 0; i < run->results.count; i++)
        if (problem->cases.items[i].group == group)
            peers += !has_failed || verdict_is_failure(run->results.items[i].verdict);
    const struct group_result *whole = &run->groups.items[group];
    double points = whole->max_score.value - (has_failed ? whole->score.value : 0);
    return fmax(points, 0) / full_score / (double)larger((int64_t)peers, 1);
}

static void price_failures(const struct problem *problem, double full_score, struct run *run)
{
    for (size_t i = 0; i < run->results.count; i++) {
        struct result *result = &run->results.items[i];
        if (!result_falls_short(result)) continue;
        double weight = 0;
        for (enum section_kind kind = SECTION_CORRECTNESS; kind <= SECTION_TIMING; kind++) {
            const struct section *section = &run->sections.items[kind];
            if (!section->skipped && (result->verdict != VERDICT_AC || is_over(result, kind)))
                weight += section->weight;
        }
        double share = full_score > 0 ? share_by_points(problem, run, i, full_score)
                                      : 1 / (double)run->results.count;
        if (weight > 0) result->marks_lost = 100 * share * weight / run_possible_weight(run);
    }
}

void weigh_run(const struct problem *problem, double full_score, struct run *run)
{
    if (!run->results.count) return;
    price_failures(problem, full_score, run);
    if (full_score <= 0) return;
    for (enum section_kind kind = SECTION_CORRECTNESS; kind <= SECTION_TIMING; kind++) {
        if (run->sections.items[kind].skipped) continue;
        double share = score_for(problem, run, kind) / full_score;
        if (share > 1 - SCORE_TOLERANCE) share = 1;
        run->sections.items[kind].share = (struct score){true, fmax(share, 0)};
    }
}
