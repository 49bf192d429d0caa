/* Chooses the failures to look into, and the way to look into each. */
#include "explain/diagnosis.h"

#include "base/terminal.h"
#include "explain/checked_run.h"
#include "explain/one_test/one_test.h"
#include "process/pool.h"

struct diagnosing {
    const struct suite *suite;
    struct arena *arena;
    struct judged_solution *solutions;
};

void diagnosis_of_result(const struct engine *engine, struct worker *worker, struct arena *arena,
                         const struct judged_solution *solution, const struct test_case *test_case,
                         struct result *result)
{
    const struct program *program = &solution->build.program;
    struct notes found = {0};
    if (result->verdict == VERDICT_RE)
        found = checked_run_causes(engine, worker, arena, &solution->source, program, test_case);
    if (result->verdict == VERDICT_WA)
        found = one_test_explain(engine, worker, arena, program, test_case);
    if (!found.count) return;

    /* The view of one test replaces that of the whole case, unless a diff was asked for. */
    bool keeps_evidence = result->verdict == VERDICT_RE || engine->options.shows_diff;
    if (keeps_evidence) notes_extend(arena, &found, result->explanation.notes);
    result->explanation.notes = found;
}

static void diagnose_first(const struct diagnosing *diagnosing, struct worker *worker,
                           struct judged_solution *solution, enum verdict verdict)
{
    const struct suite *suite = diagnosing->suite;
    for (size_t i = 0; i < solution->run.results.count; i++) {
        struct result *result = &solution->run.results.items[i];
        if (result->verdict != verdict) continue;
        diagnosis_of_result(suite->engine, worker, diagnosing->arena, solution,
                            &suite->problem->cases.items[i], result);
        return;
    }
}

static bool diagnose(struct worker *worker, size_t index, void *context)
{
    const struct diagnosing *diagnosing = context;
    struct judged_solution *solution = &diagnosing->solutions[index];
    if (solution->run.expected && !solution->run.surprises.count) return true;
    diagnose_first(diagnosing, worker, solution, VERDICT_RE);
    diagnose_first(diagnosing, worker, solution, VERDICT_WA);
    return true;
}

void diagnosis_of_runs(const struct suite *suite, struct arena *arena,
                       struct judged_solution *solutions, size_t count)
{
    pool_run(count, diagnose, &(struct diagnosing){suite, arena, solutions});
    terminal_clear_status();
}
