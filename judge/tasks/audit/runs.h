/* Runs the original and its mutants. Most mutants fail, so no failure is looked into. */
#pragma once

#include "tasks/audit/state.h"

/* Runs the original, and notes which mutants it passes by. It may take longer than the case allows,
 * since the combined program is slower. */
struct baseline runs_watch(const struct auditing *auditing, struct worker *worker,
                           struct arena *arena, const struct test_case *test_case);

/* Whether the mutant can differ from the original on that input. */
bool runs_reach(const struct baseline *baseline, const struct tried_mutant *tried);

/* It is stopped, with TLE, once it has taken many times as long as the original. */
struct result runs_hurried(const struct auditing *auditing, struct worker *worker,
                           struct arena *arena, const struct baseline *baseline,
                           const struct tried_mutant *tried);

/* For a mutant that was stopped so: its verdict under the case's own limits. A TLE is far enough
 * past the limit to be one on every run. */
struct result runs_patient(const struct auditing *auditing, struct worker *worker,
                           struct arena *arena, const struct baseline *baseline,
                           const struct tried_mutant *tried);

/* Whether a solution is at fault, and not a checker or the judge. */
static inline bool result_blames_solution(const struct result *result)
{
    return verdict_is_failure(result->verdict) && result->verdict != VERDICT_JE;
}

/* Takes a living mutant through further cases, until it fails one or the deadline has passed.
 * Returns whether it has passed them all. */
bool runs_try_cases(const struct auditing *auditing, struct worker *worker,
                    struct tried_mutant *tried, int64_t deadline_us);
