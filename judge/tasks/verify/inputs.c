/* Runs the validators on every case, and the self-tests, on all workers. */
#include "tasks/verify/inputs.h"

#include "base/path.h"
#include "cases/validators.h"
#include "engine/output_check.h"
#include "engine/steps.h"
#include "model/points.h"
#include "report/explanation.h"

/* Each is NULL or a line. */
struct finding {
    const char *fault;
    const char *doubt; /* what cannot be told without a validator that was left out */
};

struct checking {
    struct arena *arena;
    const struct problem *problem;
    const struct engine *engine;
    struct validators validators;
    struct finding *findings; /* by case, and then by self-test */
};

/* Sets `fault` to why the input is invalid, or to NULL. */
static bool validate(const struct checking *checking, struct worker *worker,
                     const struct test_case *test_case, const char **fault, struct error *error)
{
    LOCAL_ARENA(arena);
    struct refusal refusal;
    if (!validators_ask(&checking->validators, worker, &arena, test_case, &refusal, error))
        return false;
    *fault = NULL;
    if (refusal.validator)
        *fault = str_format(checking->arena, "%s is invalid, says %s: %s", test_case->name,
                            refusal.validator, refusal.reason);
    return true;
}

static const char *test_checker(const struct checking *checking, struct worker *worker,
                                const struct self_test *test)
{
    LOCAL_ARENA(arena);
    struct check check =
        output_judge_file(checking->engine, worker, &arena, &test->test_case, test->output_path);
    struct result result = {
        .verdict = check.verdict,
        .checker_points = check.points,
        .checker_share = check.share,
    };
    if (verdict_is_failure(check.verdict)) result.explanation = check_explain(&arena, &check);
    struct point_policy policy = checking->engine->rules->points;
    policy.enforces_contract = false; /* a self-test has no points of its own */
    points_judge(&arena, &policy, &test->test_case, &result);
    if (result.verdict == (test->must_pass ? VERDICT_AC : VERDICT_WA)) return NULL;

    const char *said = result.explanation.headline;
    if (result.verdict == VERDICT_JE) said = explanation_text(&arena, &result.explanation);
    return str_format(checking->arena, "%s must be %s, and gets %s%s%s", test->test_case.name,
                      test->must_pass ? "accepted" : "rejected", verdict_name(result.verdict),
                      said ? ": " : "", said ? said : "");
}

static bool test_validators(const struct checking *checking, struct worker *worker,
                            const struct self_test *test, struct finding *finding,
                            struct error *error)
{
    const char *refusal, *name = test->test_case.name;
    if (!validate(checking, worker, &test->test_case, &refusal, error)) return false;
    if (test->must_pass) finding->fault = refusal;
    if (test->must_pass || refusal) return true;

    if (checking->problem->material.lacks_validator || checking->validators.unbuilt.count)
        finding->doubt = str_format(
            checking->arena, "%s: must be invalid, which only a skipped validator can say", name);
    else
        finding->fault =
            str_format(checking->arena, "%s must be invalid, and no validator says so", name);
    return true;
}

static bool check_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct checking *checking = context;
    const struct problem *problem = checking->problem;
    struct finding *finding = &checking->findings[index];
    if (index < problem->cases.count)
        return validate(checking, worker, &problem->cases.items[index], &finding->fault, error);

    const struct self_test *test =
        &problem->material.self_tests.items[index - problem->cases.count];
    if (!test->output_path) return test_validators(checking, worker, test, finding, error);
    finding->fault = test_checker(checking, worker, test);
    return true;
}

bool verify_inputs(struct arena *arena, const struct problem *problem, const struct engine *engine,
                   bool with_self_tests, struct verification *found, struct error *error)
{
    const struct material *material = &problem->material;
    size_t count = problem->cases.count + (with_self_tests ? material->self_tests.count : 0);
    struct checking checking = {
        .arena = arena,
        .problem = problem,
        .engine = engine,
        .validators = {problem->rules.checker_limits, .need_42 = material->validators_need_42},
        .findings = NEW_ARRAY(arena, struct finding, count),
    };
    if (!validators_build(arena, material->validators, &checking.validators, error)) return false;
    LIST_EACH (unbuilt, checking.validators.unbuilt)
        strings_push(
            arena, &found->skipped,
            str_format(arena, "the validator %s: %s", path_name(unbuilt->path), unbuilt->cause));

    if (!steps_run("validating", count, check_one, &checking, error)) return false;
    for (size_t i = 0; i < count; i++) {
        const struct finding *finding = &checking.findings[i];
        if (finding->fault) strings_push(arena, &found->faults, finding->fault);
        if (finding->doubt) strings_push(arena, &found->skipped, finding->doubt);
    }
    return true;
}
