/* Chooses the failures to look into, and the way to look into each. */
#include "explain/diagnosis.h"

#include "base/error.h"
#include "base/path.h"
#include "base/terminal.h"
#include "explain/checked/faults.h"
#include "explain/checked/run.h"
#include "explain/one_test/one_test.h"
#include "explain/profile/hanging_test.h"
#include "explain/profile/memory.h"
#include "explain/profile/time.h"
#include "explain/source_text.h"
#include "process/pool.h"

struct diagnosing {
    const struct suite *suite;
    struct arena *arena;
    struct judged_solution *solutions;
    bool is_alone; /* one solution, whose author is waiting */
};

static const enum verdict explained[] = {VERDICT_RE, VERDICT_WA, VERDICT_TLE, VERDICT_MLE};

/* The view of one test replaces that of the whole case, unless a diff was asked for. */
static void show_one_test(const struct subject *subject, struct notes *evidence)
{
    struct notes view = one_test_explain(subject->engine, subject->worker, subject->arena,
                                         subject->program, subject->test_case);
    if (!view.count) return;
    if (subject->engine->options.shows_diff) notes_extend(subject->arena, &view, *evidence);
    *evidence = view;
}

/* Returns what is to stand before the result's notes. */
static struct notes look_into(const struct subject *subject, struct result *result)
{
    struct notes found = {0};
    switch (result->verdict) {
    case VERDICT_RE:
        if (checked_run_is_possible(subject)) found = checked_run_crash(subject);
        break;
    case VERDICT_WA:
        found = faults_of_wrong_answer(subject);
        show_one_test(subject, &result->explanation.notes);
        break;
    case VERDICT_TLE:
        found = time_explain(subject, &result->outcome);
        if (result->outcome.stop != STOP_WALL)
            notes_extend(subject->arena, &found, hanging_test_explain(subject));
        break;
    case VERDICT_MLE:
        found = memory_explain(subject, &result->outcome);
        break;
    default:
        break;
    }
    return found;
}

void diagnosis_of_result(const struct engine *engine, struct worker *worker, struct arena *arena,
                         const struct judged_solution *solution, const struct test_case *test_case,
                         struct result *result)
{
    if (!verdict_is_failure(result->verdict) || solution->build.program.outputs.count) return;
    terminal_clear_status(); /* so that the verdict is not held back as too frequent an update */
    terminal_show_status("%s on %s; looking for the cause in %s", verdict_name(result->verdict),
                         test_case->name, path_name(solution->source.path));

    LOCAL_ARENA(scratch);
    struct engine quiet = *engine;
    quiet.options.echoes_errors = false;
    struct subject subject = {
        &quiet, worker, &scratch, &solution->source, &solution->build.program, test_case};
    struct notes notes = look_into(&subject, result);
    source_text_quote(&scratch, subject.program, notes);
    notes_extend(&scratch, &notes, result->explanation.notes);
    result->explanation.notes = notes;
    result->explanation = explanation_copy(arena, &result->explanation);
    terminal_clear_status();
}

static void diagnose_first(const struct diagnosing *diagnosing, struct worker *worker,
                           struct judged_solution *solution, enum verdict verdict)
{
    const struct suite *suite = diagnosing->suite;
    for (size_t i = 0; i < solution->run.results.count; i++) {
        struct result *result = &solution->run.results.items[i];
        if (result->verdict != verdict) continue;
        if (diagnosing->is_alone && !terminal_is_rich(stderr)) /* there is no status line */
            notice("%s on %s; looking for the cause", verdict_name(verdict), result->name);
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
    for (size_t i = 0; i < COUNT_OF(explained); i++)
        diagnose_first(diagnosing, worker, solution, explained[i]);
    return true;
}

void diagnosis_of_runs(const struct suite *suite, struct arena *arena,
                       struct judged_solution *solutions, size_t count)
{
    pool_run(count, diagnose, &(struct diagnosing){suite, arena, solutions, count == 1});
}
