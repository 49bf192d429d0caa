/* Makes a trial, and the further trials that make its verdict sure. */
#include "engine/case.h"

#include "checker/score_line.h"
#include "engine/headline.h"
#include "engine/recording.h"
#include "engine/trial_run.h"
#include "model/points.h"
#include "process/ceilings.h"

#include <string.h>

static struct trial try_again(const struct trial *first, enum trial_purpose purpose)
{
    struct trial again = {
        .engine = first->engine,
        .worker = first->worker,
        .arena = first->arena,
        .program = first->program,
        .test_case = first->test_case,
        .purpose = purpose,
        .output_use = first->output_use,
        .talks_at_length = first->talks_at_length,
    };
    trial_run(&again);
    return again;
}

/* It ended by itself a little over the limit, which a busy machine can cause. */
static bool is_borderline(const struct trial *trial)
{
    return trial->verdict == VERDICT_TLE && trial->outcome.stop == STOP_NONE;
}

static bool runtime_ran_out(const struct trial *trial)
{
    struct bytes errors = trial->outcome.errors;
    LIST_EACH (words, trial->program->memory_errors)
        if (memmem(errors.data, errors.length, *words, strlen(*words))) return true;
    return false;
}

static bool globals_do_not_fit(const struct trial *trial)
{
    struct launch launch =
        engine_launch(trial->engine, trial->arena, trial->program, trial->test_case);
    struct ceilings ceilings = ceilings_of(&launch);
    rlim_t bytes = (rlim_t)trial->program->static_bytes;
    return bytes > ceilings.address_space || bytes > ceilings.data;
}

static void probe_memory(struct trial *trial)
{
    struct outcome *outcome = &trial->outcome;
    struct trial probe = try_again(trial, TRIAL_MEMORY_PROBE);
    outcome->shortage = probe.outcome.shortage;
    outcome->shortage_bytes = probe.outcome.shortage_bytes;
    if (outcome->shortage) return;

    /* If it never got as far again, all that is known is how near the limit it was. */
    bool was_near = outcome->peak_bytes > trial->limits.memory_bytes / 10 * 9;
    if (probe.verdict == VERDICT_MLE || (probe.verdict == VERDICT_TLE && was_near))
        outcome->shortage = SHORTAGE_GROWTH;
}

/* A crash is MLE if there is evidence that memory ran out; see process/keeper/memory_probe.h. */
static void look_for_shortage(struct trial *trial)
{
    struct outcome *outcome = &trial->outcome;
    if (globals_do_not_fit(trial)) {
        outcome->shortage = SHORTAGE_STATIC;
        outcome->shortage_bytes = trial->program->static_bytes;
    } else if (!trial->program->reserves_address_space) {
        probe_memory(trial);
    }
    if (!outcome->shortage && runtime_ran_out(trial)) outcome->shortage = SHORTAGE_RUNTIME;
    trial->verdict = verdict_of_outcome(outcome, &trial->limits);
}

/* In Java and Python, a thread that dies leaves the exit status 0 and the output unfinished. */
static bool lost_a_thread_to_memory(const struct trial *trial)
{
    return trial->verdict == VERDICT_WA && runtime_ran_out(trial) &&
           strstr(trial->outcome.errors.data, "Exception in thread ");
}

static struct explanation explanation_of(const struct trial *trial, explain_function *explain)
{
    struct explanation explanation = headline_of(trial);
    if (trial->verdict == VERDICT_JE) return explanation;
    if (!verdict_is_failure(trial->verdict)) {
        if (explain && trial->engine->options.explains_passes) explain(trial, &explanation.notes);
        return explanation;
    }
    if (explain)
        explain(trial, &explanation.notes);
    else
        explanation.notes = (struct notes){0};
    return explanation;
}

static struct score points_of(const struct trial *trial)
{
    const struct check *check = &trial->check;
    if (!trial->engine->rules->points.is_open_ended || check->points.is_known) return check->points;
    return score_line_find(check->manner.words ? check->manner.words : check->message);
}

static struct result run_until_sure(struct trial trial, explain_function *explain)
{
    trial_run(&trial);
    if (is_borderline(&trial)) trial = try_again(&trial, TRIAL_ALONE);
    bool has_crashed = trial.verdict == VERDICT_RE && !trial.outcome.stop;
    if (has_crashed || lost_a_thread_to_memory(&trial)) look_for_shortage(&trial);
    if (explain && trial.dialogue.is_unrecorded) recording_add(&trial);

    return (struct result){
        .name = trial.test_case->name,
        .verdict = trial.verdict,
        .outcome = trial.outcome,
        .limits = trial.limits,
        .explanation = explanation_of(&trial, explain),
        .checker_points = points_of(&trial),
        .checker_share = trial.check.share,
        .checker_message = trial.found_messages ? trial.found_messages : trial.check.message,
    };
}

struct result engine_judge(const struct engine *engine, struct worker *worker, struct arena *arena,
                           const struct program *program, const struct test_case *test_case,
                           explain_function *explain)
{
    struct trial trial = {engine, worker, arena, program, .test_case = test_case};
    struct result result = run_until_sure(trial, explain);
    points_judge(arena, &engine->rules->points, test_case, &result);
    return result;
}

struct result engine_answer(const struct engine *engine, struct worker *worker, struct arena *arena,
                            const struct program *reference, const struct test_case *test_case,
                            struct limits limits, explain_function *explain)
{
    struct test_case unanswered = *test_case;
    unanswered.answer_path = NULL;
    unanswered.limits = limits;
    struct trial trial = {engine,    worker,      arena,
                          reference, &unanswered, .output_use = OUTPUT_IS_ANSWER};
    return run_until_sure(trial, explain);
}
