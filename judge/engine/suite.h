/* Judges solutions on all the cases of a problem, on every worker. */
#pragma once

#include "engine/case.h"
#include "engine/reuse.h"
#include "model/problem.h"

struct suite {
    const struct problem *problem;
    const struct engine *engine;
    explain_function *explain; /* or NULL */
    bool takes_fingerprints;   /* of each case and output, for a later `judge diff` */
    int64_t time_limit_us;     /* in place of every case's own, or 0 */
    struct reuse *reuse;       /* or NULL */
};

/* What becomes SKIP after a failure. The outcome is the same for any number of workers. */
enum skip_policy { SKIP_NOTHING, SKIP_REST_OF_GROUP, SKIP_REST };

struct judged_solution {
    struct source source;
    enum skip_policy skip;
    const bool *wanted_cases; /* by case, or NULL for all; the others are SKIP */
    bool is_trusted;          /* its compiler is never confined */

    /* Filled in. The run is CE, JE or SKIP, with a message, if the solution was not built. */
    bool was_built, was_judged;
    struct build build;
    struct run run;
};

/* Each passes over the solutions that have had its step. suite_judge builds too. */
void suite_build(const struct suite *suite, struct arena *arena, struct judged_solution *solutions,
                 size_t count);
void suite_judge(const struct suite *suite, struct arena *arena, struct judged_solution *solutions,
                 size_t count);

/* One case, without its score. */
struct result suite_judge_case(const struct suite *suite, struct worker *worker,
                               struct arena *arena, const struct program *program,
                               size_t case_index);

/* A run with no results yet, that says how the build went. */
struct run run_of_build(struct arena *arena, const struct problem *problem, const char *path,
                        const struct build *build);
