/* Runs a generator or a reference, and says why it failed. */
#include "cases/make.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "engine/case.h"
#include "explain/evidence.h"
#include "model/material.h"
#include "report/explanation.h"

enum { SHOWN_LINES = 5, SHOWN_WIDTH = 200 };

static struct launch launch_of_generator(struct arena *arena, const struct program *generator,
                                         struct strings args, const char *folder)
{
    struct launch launch = launch_of_program(arena, generator, args, TOOL_LIMITS);
    launch.folder = folder;
    launch_allow_warm_start(&launch, generator);
    return launch;
}

static bool run_generator(struct worker *worker, const struct program *generator,
                          struct strings args, struct launch launch, enum verdict *verdict,
                          struct error *error)
{
    LOCAL_ARENA(arena);
    struct outcome outcome;
    if (!worker_run(worker, &arena, &launch, &outcome, error)) return false;
    *verdict = verdict_of_outcome(&outcome, &launch.limits);
    if (*verdict == VERDICT_RAN) return true;
    return FAIL(error, "%s: the generator failed on the arguments `%s`: %s%s%s", generator->name,
                str_join(&arena, args, " "), outcome_describe(&arena, &outcome, &launch.limits),
                outcome.errors.length ? "\n" : "",
                escape_excerpt(&arena, outcome.errors, SHOWN_LINES, SHOWN_WIDTH));
}

bool make_input(struct worker *worker, const struct program *generator, struct strings args,
                const char *folder, struct error *error)
{
    LOCAL_ARENA(arena);
    enum verdict verdict;
    struct launch launch = launch_of_generator(&arena, generator, args, folder);
    return run_generator(worker, generator, args, launch, &verdict, error);
}

bool make_input_and_answer(struct worker *worker, const struct program *generator,
                           const struct origin *origin, int answer_fd, struct error *error)
{
    LOCAL_ARENA(arena);
    enum verdict verdict;
    struct launch launch = launch_of_generator(&arena, generator, origin->args, NULL);
    LOCAL_FD int input_fd = origin->stdin_path ? file_open(origin->stdin_path, error) : -1;
    if (origin->stdin_path && input_fd < 0) return false;
    launch.input_fd = input_fd;
    launch.error_fd = answer_fd;
    return run_generator(worker, generator, origin->args, launch, &verdict, error);
}

bool make_input_retrying(struct worker *worker, const struct program *generator,
                         const struct origin *origin, const char *folder, struct error *error)
{
    LOCAL_ARENA(arena);
    const struct retries *retries = &origin->retries;
    struct strings args = origin->args;
    for (int64_t tries = 1;; tries++) {
        enum verdict verdict = VERDICT_JE;
        struct launch launch = launch_of_generator(&arena, generator, args, folder);
        if (run_generator(worker, generator, args, launch, &verdict, error)) return true;
        if (verdict != VERDICT_RE || tries > retries->count) return false;
        args = args_with_seed(&arena, retries->args, (retries->seed + tries) % RETRY_SEED_LIMIT);
        folder_empty(folder);
    }
}

bool make_answer(const struct engine *engine, struct worker *worker,
                 const struct program *reference, const struct test_case *test_case,
                 struct limits limits, int64_t *cpu_us, struct error *error)
{
    LOCAL_ARENA(arena);
    struct result result =
        engine_answer(engine, worker, &arena, reference, test_case, limits, evidence_add);
    if (cpu_us) *cpu_us = result.outcome.cpu_us;
    if (!verdict_is_failure(result.verdict)) return true;

    const char *verdict = verdict_name(result.verdict);
    const char *why = explanation_text(&arena, &result.explanation);
    const char *file = engine->rules->input_file;
    const char *aside = file ? str_format(&arena, " (it must read %s too)", file) : "";
    if (!test_case->name)
        return FAIL(error, "%s: the reference failed with %s%s: %s", reference->name, verdict,
                    aside, why);
    return FAIL(error, "%s: the reference gets %s on %s, so that case has no answer: %s",
                reference->name, verdict, test_case->name, why);
}
