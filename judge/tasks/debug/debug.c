/* Runs the cases one by one in the open, or lets the user talk to the solution. */
#include "tasks/debug/debug.h"

#include "base/file.h"
#include "engine/kinds/outputs.h"
#include "explain/evidence.h"
#include "model/score.h"
#include "package/package.h"
#include "process/live.h"
#include "process/pool.h"
#include "tasks/debug/gdb.h"
#include "tasks/debug/local_build.h"
#include "tasks/open.h"

#include <string.h>
#include <unistd.h>

enum { MAX_SOURCE_BYTES = 1024 * 1024 };

struct debugging {
    struct arena *arena;
    const struct debug_task *task;
    struct problem problem;
    struct engine engine;
    struct judged_solution solution;
};

/* Without the excerpts of what was shown whole. */
static void add_evidence(const struct trial *trial, struct notes *notes)
{
    struct notes all = *notes;
    evidence_add(trial, &all);
    *notes = (struct notes){0};
    LIST_EACH (note, all) {
        bool is_output = note->kind == NOTE_OUTPUT || note->kind == NOTE_PARTIAL_OUTPUT;
        if (is_output || note->kind == NOTE_STDERR || note->kind == NOTE_TRANSCRIPT) continue;
        LIST_PUSH(trial->arena, notes, *note);
    }
}

static bool uses_only_streams(const struct rules *rules, const struct test_case *test_case)
{
    if (rules->interactor.path || rules->max_passes > 1) return false;
    if (rules->input_file || rules->output_file) return false;
    return !test_case->files && !rules->runs_among_own_files;
}

/* Only one stream keeps the order of stdout and stderr, and only two can be judged. So this run is
 * for the eye, and another is for the verdict. */
static bool show_run(const struct debugging *debugging, const struct test_case *test_case,
                     struct error *error)
{
    LOCAL_ARENA(arena);
    LOCAL_FD int input_fd = file_open(test_case->input_path, error);
    if (input_fd < 0) return false;
    struct launch launch =
        engine_launch(&debugging->engine, &arena, &debugging->solution.build.program, test_case);
    launch.input_fd = input_fd;
    struct outcome outcome;
    if (!live_show(pool_main_worker(), &arena, launch, &outcome, error)) return false;
    if (outcome.stop)
        notice("stopped here: %s", outcome_describe(&arena, &outcome, &launch.limits));
    return true;
}

static bool debug_case(struct debugging *debugging, const struct test_case *test_case,
                       struct result *result, struct error *error)
{
    const struct debug_task *task = debugging->task;
    struct arena *arena = debugging->arena;
    struct worker *worker = pool_main_worker();
    struct engine engine = debugging->engine;
    if (!task->opens_gdb) {
        task->show_start(test_case->name);
        bool is_run = !debugging->solution.build.program.outputs.count;
        if (!is_run || !uses_only_streams(engine.rules, test_case))
            engine.options.echoes_errors = engine.options.echoes_output = true;
        else if (!show_run(debugging, test_case, error))
            return false;
    }
    const struct judged_solution *solution = &debugging->solution;
    *result =
        engine_judge(&engine, worker, arena, &solution->build.program, test_case, add_evidence);
    score_case(arena, &debugging->problem, test_case, result);
    task->show_result(result);
    return true;
}

static bool debug_cases(struct debugging *debugging, struct run *run, struct error *error)
{
    const struct debug_task *task = debugging->task;
    const struct problem *problem = &debugging->problem;
    LIST_EACH (test_case, problem->cases) {
        struct result result;
        if (!debug_case(debugging, test_case, &result, error)) return false;
        LIST_PUSH(debugging->arena, &run->results, result);
        bool has_failed = verdict_is_failure(result.verdict);
        if (task->opens_gdb && (has_failed || problem->cases.count == 1))
            return gdb_open(&problem->rules, &debugging->solution.build.program, test_case,
                            result.verdict == VERDICT_RE, error);
        if (has_failed && task->settings->fails_fast) return true;
    }
    if (task->opens_gdb)
        notice("no case fails, so gdb was not opened; --case NAME opens it on one");
    return true;
}

static bool talk(struct debugging *debugging, struct run *run, struct error *error)
{
    struct arena *arena = debugging->arena;
    struct test_case test_case = {.name = "your talk", .limits = debugging->problem.limits};
    struct launch launch =
        engine_launch(&debugging->engine, arena, &debugging->solution.build.program, &test_case);
    notice("you are the interactor: the solution reads each line %s",
           isatty(STDIN_FILENO) ? "that you type, and Ctrl-D ends its input" : "of stdin");
    struct result result = {.name = test_case.name, .limits = launch.limits};
    if (!live_talk(pool_main_worker(), arena, launch, &result.outcome, error)) return false;
    result.outcome.wall_us = 0; /* it was the user's */
    result.verdict = verdict_of_outcome(&result.outcome, &launch.limits);
    if (verdict_is_failure(result.verdict))
        result.explanation.headline = outcome_describe(arena, &result.outcome, &launch.limits);
    debugging->task->show_result(&result);
    LIST_PUSH(arena, &run->results, result);
    return true;
}

static bool lacks_interactor(const struct debug_task *task)
{
    LOCAL_ARENA(arena);
    struct problem problem;
    struct error ignored;
    if (task->settings->overrides.interactor) return false;
    if (!package_load(&arena, task->where, task->source, PACKAGE_EVEN_EMPTY, &problem, &ignored))
        return false;
    return problem.rules.is_interactive && !problem.rules.interactor.path;
}

/* A talk needs none of the problem's tools. */
static bool open_engine(struct debugging *debugging, bool talks, struct error *error)
{
    const struct problem *problem = &debugging->problem;
    struct rules *rules = NEW(debugging->arena, struct rules);
    *rules = problem->rules;
    if (talks) {
        rules->is_interactive = false;
        rules->communication = (struct communication){0};
        rules->two_runs = TWO_RUNS_NONE;
        rules->interactor = (struct source){0};
        rules->checkers = (struct sources){0};
    }
    return engine_open(debugging->arena, problem->name, rules, &debugging->task->settings->engine,
                       &debugging->engine, error);
}

/* A common template opens input.txt unless ONLINE_JUDGE is defined. */
static void warn_of_local_files(const struct debugging *debugging)
{
    const char *path = debugging->task->source;
    const char *text = file_read_head(debugging->arena, path, MAX_SOURCE_BYTES).data;
    bool asks_where = strstr(text, "ONLINE_JUDGE") || strstr(text, "LOCAL");
    if (asks_where && strstr(text, "freopen") && !debugging->problem.rules.input_file)
        notice("%s mentions freopen. If a local build of it uses files in place of stdin and "
               "stdout, name them, as in --file-io input.txt,output.txt",
               path);
}

bool task_debug(struct arena *arena, const struct debug_task *task, struct run *run,
                struct error *error)
{
    const struct settings *settings = task->settings;
    struct debugging debugging = {.arena = arena, .task = task};
    struct judged_solution *solution = &debugging.solution;
    struct problem *problem = &debugging.problem;
    if (task->talks && (task->opens_gdb || settings->overrides.case_globs.count))
        return FAIL(error, "--talk runs no case, so it goes with neither --gdb nor --case");
    if (!settings_source(settings, task->source, &solution->source, error)) return false;

    bool talks = task->talks || lacks_interactor(task);
    struct report unused = {0};
    struct open_request request = {talks ? OPEN_FOR_NEW_CASES : OPEN_TO_JUDGE, task->where,
                                   task->source, &settings->overrides};
    if (!problem_open(arena, &request, problem, &unused, error)) return false;
    if ((talks || task->opens_gdb) && outputs_are_at(&problem->rules, task->source))
        return FAIL(error, "%s: holds outputs, and --gdb and --talk need a program", task->source);
    if (task->opens_gdb && !gdb_is_usable(problem, error)) return false;
    if (!open_engine(&debugging, talks, error)) return false;
    struct suite suite = {.problem = problem, .engine = &debugging.engine};
    if (!local_build(&suite, arena, solution, task->opens_gdb, error)) return false;

    *run = run_of_build(arena, problem, task->source, &solution->build);
    if (solution->build.status != BUILD_DONE) return true;
    if (run->warnings) notice("the compiler warned:\n%s", run->warnings);
    warn_of_local_files(&debugging);
    bool has_run = talks ? talk(&debugging, run, error) : debug_cases(&debugging, run, error);
    run->verdict = run_verdict_of_cases(run);
    return has_run;
}
