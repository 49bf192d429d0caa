/* Runs the passes of a trial, with a folder for its checker's feedback where it needs one. */
#include "engine/trial_run.h"

#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "engine/kinds/two_runs.h"
#include "engine/package_rules.h"
#include "engine/pass.h"

#include <stdio.h>

/* Sets `more` if the checker left an input for another pass. */
static bool take_next_input(const struct trial *trial, struct output_check *check,
                            const char *folder, bool *more, struct error *error)
{
    int max_passes = trial->engine->rules->max_passes;
    const char *left = path_join(trial->arena, check->feedback_folder, "nextpass.in");
    *more = path_exists(left) && (trial->verdict == VERDICT_AC || trial->verdict == VERDICT_WA);
    if (!*more) return true;
    if (trial->verdict == VERDICT_WA)
        return FAIL(error, "the checker rejected the output, yet left a nextpass.in");
    if (trial->passes >= max_passes)
        return FAIL(error, "the checker asked for pass %d, but the problem allows %d",
                    trial->passes + 1, max_passes);
    check->input_path = path_join(trial->arena, folder, "pass.in");
    return rename(left, check->input_path) == 0 || FAIL_ERRNO(error, "%s: cannot move it", left);
}

/* A fault that the sanitizers saw in one pass often spoils only a later one. */
static void keep_earlier_errors(struct trial *trial, struct bytes earlier)
{
    if (!trial->program->is_sanitized || !earlier.length) return;
    struct text all = {.arena = trial->arena};
    text_add_bytes(&all, earlier.data, earlier.length);
    text_add(&all, "\n");
    text_add_bytes(&all, trial->outcome.errors.data, trial->outcome.errors.length);
    trial->outcome.errors = (struct bytes){all.data, all.length};
}

static bool run_passes(struct trial *trial, struct output_check *check, const char *folder,
                       struct error *error)
{
    check->feedback_folder = path_join(trial->arena, folder, "feedback");
    if (!folder_make(check->feedback_folder, error)) return false;
    for (bool more = true; more;) {
        struct outcome before = trial->outcome;
        if (!pass_run(trial, check, error)) return false;
        if (trial->was_broken_off) return true;
        bool is_sound = trial->engine->rules->two_runs
                            ? two_runs_hand_on(trial, check, folder, &more, error)
                            : take_next_input(trial, check, folder, &more, error);
        if (!is_sound) return false;
        keep_earlier_errors(trial, before.errors);
        trial->outcome.cpu_us = larger(trial->outcome.cpu_us, before.cpu_us);
        trial->outcome.wall_us = larger(trial->outcome.wall_us, before.wall_us);
        trial->outcome.peak_bytes = larger(trial->outcome.peak_bytes, before.peak_bytes);
    }
    return true;
}

static bool run_with_feedback(struct trial *trial, struct output_check *check, struct error *error)
{
    const char *folder = scratch_folder(trial->arena, "check", error);
    if (!folder) return false;
    check->feedback_folder = folder;
    bool has_passes = trial->engine->rules->max_passes > 1;
    bool has_run =
        has_passes ? run_passes(trial, check, folder, error) : pass_run(trial, check, error);
    folder_remove(folder);
    return has_run;
}

static bool run_with_tools(struct trial *trial, struct output_check *check, struct error *error)
{
    if (!trial->engine->rules->checks_among_solution_files)
        return run_with_feedback(trial, check, error);
    const char *folder = scratch_folder(trial->arena, "checker", error);
    if (!folder) return false;
    check->working_folder = folder;
    bool has_run = package_rules_furnish_checker(trial, folder, error);
    if (has_run) has_run = run_with_feedback(trial, check, error);
    folder_remove(folder);
    return has_run;
}

static void run_from_start(struct trial *trial)
{
    const struct engine *engine = trial->engine;
    struct output_check check = {
        .engine = engine,
        .worker = trial->worker,
        .arena = trial->arena,
        .test_case = trial->test_case,
        .input_path = trial->test_case->input_path,
        .limits = engine->rules->checker_limits,
    };
    if (trial->checker_cpu_us)
        check.limits.cpu_us = smaller(check.limits.cpu_us, trial->checker_cpu_us);
    trial->limits = trial->test_case->limits;

    struct error error;
    bool asks_checkers = engine->checkers.count && trial->output_use == OUTPUT_IS_CHECKED;
    bool has_tools = asks_checkers || engine->rules->interactor.path || engine->rules->two_runs;
    bool has_run =
        has_tools ? run_with_tools(trial, &check, &error) : pass_run(trial, &check, &error);
    if (has_run) return;
    trial->check = check_of_error(trial->arena, &error);
    trial->verdict = VERDICT_JE;
}

void trial_run(struct trial *trial)
{
    struct trial fresh = *trial;
    run_from_start(trial);
    if (!trial->was_broken_off) return;
    *trial = fresh;
    trial->talks_at_length = true;
    run_from_start(trial);
}
