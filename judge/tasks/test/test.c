/* Opens the problem, judges the solution, and looks into its first failures. */
#include "tasks/test/test.h"

#include "explain/diagnosis.h"
#include "tasks/coverage.h"
#include "tasks/open.h"
#include "tasks/remember.h"
#include "tasks/test/shown.h"
#include "tasks/test/watched_paths.h"

static explain_function *choose_what_is_shown(const struct test_task *task,
                                              const struct problem *problem)
{
    shown_reset();
    if (task->shows_all) return shown_whole;
    return problem->cases.count == 1 ? shown_alone : shown_in_brief;
}

/* As with a diff, the view of one test is to stand beside whole texts, not in their place. */
static void diagnose(struct suite suite, struct arena *arena, struct judged_solution *solution)
{
    struct engine engine = *suite.engine;
    engine.options.shows_diff |= engine.options.keeps_copies;
    engine.options.keeps_copies = engine.options.explains_passes = false;
    suite.engine = &engine;
    diagnosis_of_runs(&suite, arena, solution, 1);
}

bool task_test(struct arena *arena, const struct test_task *task, struct report *report,
               struct error *error)
{
    const struct settings *settings = task->settings;
    struct judged_solution solution = {.skip = settings->fails_fast ? SKIP_REST : SKIP_NOTHING};
    if (!settings_source(settings, task->source, &solution.source, error)) return false;

    struct problem problem;
    struct open_request request = {OPEN_TO_JUDGE, task->where, task->source, &settings->overrides};
    if (!problem_open(arena, &request, &problem, report, error)) return false;
    remember_offer(task->source, task->where, &problem);
    if (task->watched)
        watched_paths_add(arena, &problem, &solution.source, settings->engine.build.flags,
                          task->watched);

    struct engine engine;
    struct engine_options options = settings->engine;
    options.explains_passes = true;
    options.keeps_copies = task->shows_all;
    if (!engine_open(arena, problem.name, &problem.rules, &options, &engine, error)) return false;
    struct suite suite = {&problem, &engine, choose_what_is_shown(task, &problem),
                          .takes_fingerprints = settings->takes_fingerprints};
    suite_judge(&suite, arena, &solution, 1);
    if (!settings->no_diagnosis) diagnose(suite, arena, &solution);

    if (solution.build.status == BUILD_UNSUPPORTED) solution.run.verdict = VERDICT_JE;
    coverage_note(arena, &problem, !settings->engine.no_guards, &solution.run);
    settings_add_reruns(arena, settings, &solution.run, task->source, task->where);
    LIST_PUSH(arena, &report->runs, solution.run);
    return true;
}
