/* Judges the reference on the committed cases, under roomy limits. */
#include "cases/reference_check.h"

#include "base/path.h"
#include "engine/case.h"
#include "engine/steps.h"

struct checking {
    const struct problem *problem;
    const struct program *reference;
    struct engine engine;
};

/* Its speed is for `judge verify` to judge, and a JE is not its fault. */
static bool try_case(struct worker *worker, size_t index, void *context, struct error *error)
{
    LOCAL_ARENA(arena);
    const struct checking *checking = context;
    struct test_case roomy = checking->problem->cases.items[index];
    if (roomy.origin || !roomy.answer_path) return true;
    roomy.limits = TOOL_LIMITS;
    struct result result =
        engine_judge(&checking->engine, worker, &arena, checking->reference, &roomy, NULL);
    if (!verdict_is_failure(result.verdict) || result.verdict == VERDICT_JE) return true;
    return FAIL(error, "%s gets %s on %s: %s", path_name(checking->reference->name),
                verdict_name(result.verdict), result.name, result.explanation.headline);
}

const char *reference_check(struct arena *arena, const struct problem *problem,
                            const struct program *reference)
{
    struct checking checking = {.problem = problem, .reference = reference};
    struct engine_options options = {.no_guards = true};
    struct error error;
    if (!engine_open(arena, problem->name, &problem->rules, &options, &checking.engine, &error))
        return NULL;
    if (steps_run("trying the reference", problem->cases.count, try_case, &checking, &error))
        return NULL;
    return str_copy(arena, error.message);
}
