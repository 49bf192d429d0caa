/* Shares out the cases, and skips those that a failure or an equal case has settled. */
#include "engine/suite.h"

#include "base/path.h"
#include "base/terminal.h"
#include "engine/best_scores.h"
#include "engine/fingerprint.h"
#include "engine/grader.h"
#include "model/score.h"
#include "process/pool.h"

/* What is known of one solution so far. Indexes are of cases, plus one, so that 0 means none. */
struct progress {
    struct judged_solution *solution;
    size_t first_failure;
    size_t *first_failure_of_group;
    size_t *judged_equal; /* by test_case.same_as */
    bool has_stalled_judge;
};

struct judging {
    const struct suite *suite;
    struct arena *arena;
    LIST(struct progress) progress;
    pthread_mutex_t lock; /* over progress and results */
};

struct building {
    const struct suite *suite;
    struct arena *arena;
    struct judged_solution *solutions;
};

struct run run_of_build(struct arena *arena, const struct problem *problem, const char *path,
                        const struct build *build)
{
    static const enum verdict verdicts[] = {[BUILD_FAULT] = VERDICT_JE,
                                            [BUILD_UNSUPPORTED] = VERDICT_SKIP,
                                            [BUILD_REJECTED] = VERDICT_CE,
                                            [BUILD_DONE] = VERDICT_SKIP};
    struct run run = {
        .problem = problem->name,
        .solution = path_display(arena, path),
        .toolchain = build->program.toolchain,
        .verdict = verdicts[build->status],
        .message = build->message,
        .skip_cause = build->cause,
        .limits = problem->limits,
    };
    if (build->status == BUILD_DONE && *build->program.warnings)
        run.warnings = build->program.warnings;
    return run;
}

static bool build_one(struct worker *worker, size_t index, void *context)
{
    const struct building *building = context;
    const struct suite *suite = building->suite;
    struct judged_solution *solution = &building->solutions[index];
    if (solution->was_built) return true;

    struct build_options options = suite->engine->options.build;
    if (solution->is_trusted) options.is_confined = false;
    terminal_show_status("building %s", solution->source.path);
    solution->source = material_settings_for(&suite->problem->material, &solution->source);
    solution->build =
        engine_build(suite->engine, worker, building->arena, &solution->source, &options);
    solution->was_built = true;
    return true;
}

void suite_build(const struct suite *suite, struct arena *arena, struct judged_solution *solutions,
                 size_t count)
{
    pool_run(count, build_one, &(struct building){suite, arena, solutions});
    terminal_clear_status();
}

static struct result skipped(const struct test_case *test_case)
{
    return (struct result){.name = test_case->name, .limits = test_case->limits};
}

static bool is_after(size_t case_index, size_t failure)
{
    return failure && case_index >= failure;
}

static bool is_wanted(const struct problem *problem, const struct progress *progress,
                      size_t case_index)
{
    const struct judged_solution *solution = progress->solution;
    if (solution->wanted_cases && !solution->wanted_cases[case_index]) return false;
    if (solution->skip == SKIP_NOTHING) return true;
    if (solution->skip == SKIP_REST) return !is_after(case_index, progress->first_failure);
    size_t group = problem->cases.items[case_index].group;
    return !is_after(case_index, progress->first_failure_of_group[group]);
}

static void keep_earliest(size_t *failure, size_t case_index)
{
    if (!*failure || case_index < *failure) *failure = case_index + 1;
}

static const char *keep_text(struct arena *arena, const char *text)
{
    if (!text) return NULL;
    return *text ? str_copy(arena, text) : "";
}

static void record(const struct judging *judging, struct progress *progress, size_t case_index,
                   struct result result)
{
    const struct test_case *test_case = &judging->suite->problem->cases.items[case_index];
    result.explanation = explanation_copy(judging->arena, &result.explanation);
    result.checker_message = keep_text(judging->arena, result.checker_message);
    result.output = keep_text(judging->arena, result.output);
    result.outcome.errors = (struct bytes){0};
    progress->solution->run.results.items[case_index] = result;

    if (test_case->same_as && result.verdict != VERDICT_SKIP)
        progress->judged_equal[test_case->same_as] = case_index + 1;
    if (!verdict_is_failure(result.verdict)) return;
    keep_earliest(&progress->first_failure, case_index);
    keep_earliest(&progress->first_failure_of_group[test_case->group], case_index);
}

/* Returns false if the case has to be run. */
static bool is_settled(const struct problem *problem, const struct progress *progress,
                       size_t case_index, struct result *result)
{
    const struct test_case *test_case = &problem->cases.items[case_index];
    const struct run *run = &progress->solution->run;
    *result = skipped(test_case);
    if (progress->has_stalled_judge || !is_wanted(problem, progress, case_index)) return true;
    if (!score_needs_case(problem, run, case_index)) return true;

    size_t equal = progress->judged_equal[test_case->same_as];
    if (!equal) return false;
    *result = run->results.items[equal - 1];
    result->name = test_case->name;
    return true;
}

static struct test_case case_as_run(const struct suite *suite, size_t case_index)
{
    struct test_case test_case = suite->problem->cases.items[case_index];
    if (suite->time_limit_us) test_case.limits.cpu_us = suite->time_limit_us;
    return test_case;
}

static struct memo_key key_of(const struct suite *suite, const struct program *program,
                              size_t case_index)
{
    struct test_case test_case = case_as_run(suite, case_index);
    return reuse_key(suite->reuse, program, case_index, &test_case, suite->explain != NULL);
}

static bool recall(const struct suite *suite, struct arena *arena, const struct program *program,
                   size_t case_index, struct result *result)
{
    if (!reuse_recall(suite->reuse, arena, key_of(suite, program, case_index), result))
        return false;
    result->name = suite->problem->cases.items[case_index].name;
    return true;
}

/* A result that may be reused takes fingerprints, since a later call may want them. */
static struct result run_case(const struct suite *suite, struct worker *worker, struct arena *arena,
                              const struct program *program, size_t case_index)
{
    struct test_case test_case = case_as_run(suite, case_index);
    struct result result =
        engine_judge(suite->engine, worker, arena, program, &test_case, suite->explain);
    if (suite->takes_fingerprints || suite->reuse)
        fingerprint_result(worker, arena, &test_case, &result);
    reuse_keep(suite->reuse, key_of(suite, program, case_index), &result);
    return result;
}

struct result suite_judge_case(const struct suite *suite, struct worker *worker,
                               struct arena *arena, const struct program *program,
                               size_t case_index)
{
    struct result result;
    if (recall(suite, arena, program, case_index, &result)) return result;
    return run_case(suite, worker, arena, program, case_index);
}

/* Jobs go case by case, so that a solution's failure is known before its later cases start. */
static bool judge_one(struct worker *worker, size_t job, void *context)
{
    struct judging *judging = context;
    const struct problem *problem = judging->suite->problem;
    struct progress *progress = &judging->progress.items[job % judging->progress.count];
    size_t case_index = job / judging->progress.count;
    const struct test_case *test_case = &problem->cases.items[case_index];
    terminal_show_status("%s: %zu/%zu  %s", problem->name, case_index + 1, problem->cases.count,
                         test_case->name);

    LOCAL_ARENA(arena);
    struct result result;
    int64_t start_us = clock_now_us();
    pthread_mutex_lock(&judging->lock);
    const struct program *program = &progress->solution->build.program;
    bool is_known = is_settled(problem, progress, case_index, &result) ||
                    recall(judging->suite, &arena, program, case_index, &result);
    if (!is_known) {
        pthread_mutex_unlock(&judging->lock);
        result = run_case(judging->suite, worker, &arena, program, case_index);
        pthread_mutex_lock(&judging->lock);
    }
    score_case(&arena, problem, test_case, &result);

    /* A checker that hangs would do so on every case. */
    bool was_slow = clock_now_us() - start_us > problem->rules.checker_limits.cpu_us;
    if (result.verdict == VERDICT_JE && was_slow) progress->has_stalled_judge = true;
    record(judging, progress, case_index, result);
    pthread_mutex_unlock(&judging->lock);
    return true;
}

static void start_run(struct judging *judging, struct arena *scratch,
                      struct judged_solution *solution)
{
    const struct problem *problem = judging->suite->problem;
    struct run *run = &solution->run;
    *run = run_of_build(judging->arena, problem, solution->source.path, &solution->build);
    solution->was_judged = true;
    if (solution->build.status != BUILD_DONE) return;

    size_t last_equal = 0;
    LIST_EACH (test_case, problem->cases)
        if (test_case->same_as > last_equal) last_equal = test_case->same_as;
    run->results.count = run->results.capacity = problem->cases.count;
    run->results.items = NEW_ARRAY(judging->arena, struct result, problem->cases.count);
    struct progress progress = {
        .solution = solution,
        .first_failure_of_group = NEW_ARRAY(scratch, size_t, problem->groups.count + 1),
        .judged_equal = NEW_ARRAY(scratch, size_t, last_equal + 1),
    };
    LIST_PUSH(scratch, &judging->progress, progress);
}

/* Other workers may have judged cases that a failure has since made unwanted. */
static void conclude(const struct judging *judging, const struct progress *progress)
{
    const struct problem *problem = judging->suite->problem;
    struct run *run = &progress->solution->run;
    for (size_t i = 0; i < run->results.count; i++)
        if (!is_wanted(problem, progress, i))
            run->results.items[i] = skipped(&problem->cases.items[i]);
    grader_score_run(problem, judging->arena, run);
}

static void hold_against_best(const struct judging *judging)
{
    LOCAL_ARENA(arena);
    LIST(struct run *) runs = {0};
    LIST_EACH (progress, judging->progress) LIST_PUSH(&arena, &runs, &progress->solution->run);
    best_scores_update(judging->suite->problem, runs.items, runs.count);
}

void suite_judge(const struct suite *suite, struct arena *arena, struct judged_solution *solutions,
                 size_t count)
{
    LOCAL_ARENA(scratch);
    struct judging judging = {.suite = suite, .arena = arena};
    suite_build(suite, arena, solutions, count);
    for (size_t i = 0; i < count; i++)
        if (!solutions[i].was_judged) start_run(&judging, &scratch, &solutions[i]);
    pool_run(judging.progress.count * suite->problem->cases.count, judge_one, &judging);
    LIST_EACH (progress, judging.progress) conclude(&judging, progress);
    if (suite->problem->rules.points.is_open_ended) hold_against_best(&judging);
    terminal_clear_status();
}
