/* Opens the problem, judges the solution, and looks into its first failures. */
#include "tasks/test/test.h"

#include "explain/diagnosis.h"
#include "explain/evidence.h"
#include "tasks/coverage.h"
#include "tasks/open.h"
#include "tasks/test/watched_paths.h"

bool task_test(struct arena *arena, const struct test_task *task, struct report *report,
               struct error *error)
{
    const struct settings *settings = task->settings;
    struct judged_solution solution = {.skip = settings->fails_fast ? SKIP_REST : SKIP_NOTHING};
    if (!settings_source(settings, task->source, &solution.source, error)) return false;

    struct problem problem;
    struct open_request request = {OPEN_TO_JUDGE, task->where, task->source, &settings->overrides};
    if (!problem_open(arena, &request, &problem, report, error)) return false;
    if (task->watched)
        watched_paths_add(arena, &problem, &solution.source, settings->engine.build.flags,
                          task->watched);

    struct engine engine;
    if (!engine_open(arena, problem.name, &problem.rules, &settings->engine, &engine, error))
        return false;
    struct suite suite = {&problem, &engine, evidence_add,
                          .takes_fingerprints = settings->takes_fingerprints};
    suite_judge(&suite, arena, &solution, 1);
    if (!settings->no_diagnosis) diagnosis_of_runs(&suite, arena, &solution, 1);

    if (solution.build.status == BUILD_UNSUPPORTED) solution.run.verdict = VERDICT_JE;
    coverage_note(arena, &problem, !settings->engine.no_guards, &solution.run);
    settings_add_reruns(arena, settings, &solution.run, task->source, task->where);
    LIST_PUSH(arena, &report->runs, solution.run);
    return true;
}
