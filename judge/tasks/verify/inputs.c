/* Holds every case to the description and the validators, and runs the self-tests. */
#include "tasks/verify/inputs.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "cases/described.h"
#include "cases/validators.h"
#include "engine/checking/output_check.h"
#include "engine/fingerprint.h"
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
    struct reuse *reuse;
    uint64_t validation; /* the fingerprint of the validators and the description */
    struct validators validators;
    const struct spec **descriptions; /* by group, within its bounds; NULLs if there is none */
    struct finding *findings;         /* by case, and then by self-test */
};

/* Spacing is the validator's business, if there is one. */
static bool hold_to_description(const struct checking *checking, const struct spec *description,
                                const struct test_case *test_case, struct finding *finding,
                                struct error *error)
{
    LOCAL_ARENA(arena);
    LOCAL_FD int fd = file_open(test_case->input_path, error);
    if (fd < 0) return false;
    const char *name = escape_line(&arena, test_case->name);
    const char *file = path_name(spec_file(description));
    if (fd_size(fd) > SPEC_MAX_INPUT_BYTES) {
        finding->doubt = str_format(checking->arena, "%s: is not held to %s, as it has over %s",
                                    name, file, show_size(SPEC_MAX_INPUT_BYTES).text);
        return true;
    }
    struct bytes input = fd_read_at(&arena, fd, 0, SIZE_MAX);
    struct error fault;
    bool is_valid = spec_check(description, input, &fault);
    if (is_valid && !checking->problem->material.validators.count)
        is_valid = spec_check_spacing(description, input, &fault);
    if (!is_valid)
        finding->fault = str_format(checking->arena, "%s is invalid, says %s: %s", name, file,
                                    escape_line(&arena, fault.message));
    return true;
}

static bool ask_validators(const struct checking *checking, struct worker *worker,
                           const struct test_case *test_case, struct finding *finding,
                           struct error *error)
{
    LOCAL_ARENA(arena);
    struct refusal refusal;
    if (!validators_ask(&checking->validators, worker, &arena, test_case, &refusal, error))
        return false;
    if (refusal.validator)
        finding->fault = str_format(checking->arena, "%s is invalid, says %s: %s", test_case->name,
                                    refusal.validator, refusal.reason);
    return true;
}

/* The finding's fault is why the input is invalid. `description` may be NULL. */
static bool validate(const struct checking *checking, struct worker *worker,
                     const struct spec *description, const struct test_case *test_case,
                     struct finding *finding, struct error *error)
{
    if (description && !hold_to_description(checking, description, test_case, finding, error))
        return false;
    return finding->fault || ask_validators(checking, worker, test_case, finding, error);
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

/* A folder of invalid inputs outlives the renaming of its group. */
static const char *hint_at_folder(struct arena *arena, const struct problem *problem,
                                  const struct test_case *invalid)
{
    if (!problem->material.validators_take_group || invalid->validator_args.count) return "";
    const char *folder = path_below(path_folder(arena, invalid->name), "invalid_input");
    if (!folder || !*folder) return "";
    return str_format(arena, "; no group's bounds apply, as `groups` lists no `%s`", folder);
}

static bool test_validators(const struct checking *checking, struct worker *worker,
                            const struct self_test *test, struct finding *finding,
                            struct error *error)
{
    LOCAL_ARENA(arena);
    const char *name = test->test_case.name;
    const struct spec *description;
    if (!described_read(&arena, checking->problem, &test->bounds, &description, error))
        return false;
    if (!validate(checking, worker, description, &test->test_case, finding, error)) return false;
    if (test->must_pass || finding->doubt) return true;
    if (finding->fault) {
        finding->fault = NULL;
        return true;
    }

    if (checking->problem->material.lacks_validator || checking->validators.unbuilt.count)
        finding->doubt = str_format(
            checking->arena, "%s: must be invalid, which only a skipped validator can say", name);
    else
        finding->fault =
            str_format(checking->arena, "%s must be invalid, and no validator says so%s", name,
                       hint_at_folder(&arena, checking->problem, &test->test_case));
    return true;
}

static bool check_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct checking *checking = context;
    const struct problem *problem = checking->problem;
    struct finding *finding = &checking->findings[index];
    if (index < problem->cases.count) {
        const struct test_case *test_case = &problem->cases.items[index];
        const struct spec *description = checking->descriptions[test_case->group];
        return validate(checking, worker, description, test_case, finding, error);
    }

    const struct self_test *test =
        &problem->material.self_tests.items[index - problem->cases.count];
    if (!test->output_path) return test_validators(checking, worker, test, finding, error);
    finding->fault = test_checker(checking, worker, test);
    return true;
}

static bool fingerprint_validation(struct checking *checking, struct error *error)
{
    const struct material *material = &checking->problem->material;
    uint64_t *hash = &checking->validation;
    bool marks[] = {material->validators_need_42, material->lacks_validator};
    *hash = hash_bytes(material->validators.count, marks, sizeof marks);
    LIST_EACH (validator, checking->validators.programs) {
        *hash = hash_string(*hash, path_name(validator->name));
        if (!fingerprint_program(hash, validator, error)) return false;
    }
    return !material->description || hash_path(hash, material->description, error);
}

/* Of all that check_one looks at, but the rules. */
static bool fingerprint_check(const struct checking *checking, size_t index, uint64_t *hash,
                              struct error *error)
{
    const struct problem *problem = checking->problem;
    const struct test_case *test_case;
    *hash = checking->validation;
    if (index < problem->cases.count) {
        test_case = &problem->cases.items[index];
        *hash = hash_strings(*hash, problem->groups.items[test_case->group].bounds.constraints);
    } else {
        const struct self_test *test =
            &problem->material.self_tests.items[index - problem->cases.count];
        test_case = &test->test_case;
        *hash = hash_strings(*hash, test->bounds.constraints);
        *hash = hash_string(*hash, test->must_pass ? "must pass" : "must fail");
        if (test->output_path && !hash_path(hash, test->output_path, error)) return false;
    }
    LIST_EACH (row, test_case->validator_args)
        if (!row->is_left_out) *hash = hash_strings(hash_string(*hash, row->validator), row->args);
    return fingerprint_case(hash, test_case, error);
}

static bool check_unless_passed(struct worker *worker, size_t index, void *context,
                                struct error *error)
{
    const struct checking *checking = context;
    const struct finding *finding = &checking->findings[index];
    struct error ignored;
    uint64_t check;
    bool has_hash = fingerprint_check(checking, index, &check, &ignored);
    if (has_hash && reuse_has_passed(checking->reuse, check)) return true;
    if (!check_one(worker, index, context, error)) return false;
    if (has_hash && !finding->fault && !finding->doubt) reuse_keep_pass(checking->reuse, check);
    return true;
}

bool verify_inputs(struct arena *arena, const struct problem *problem, const struct engine *engine,
                   struct reuse *reuse, bool with_self_tests, struct verification *found,
                   struct error *error)
{
    const struct material *material = &problem->material;
    size_t count = problem->cases.count + (with_self_tests ? material->self_tests.count : 0);
    struct checking checking = {
        .arena = arena,
        .problem = problem,
        .engine = engine,
        .reuse = reuse,
        .validators = {problem->rules.checker_limits, .need_42 = material->validators_need_42},
        .descriptions = NEW_ARRAY(arena, const struct spec *, problem->groups.count),
        .findings = NEW_ARRAY(arena, struct finding, count),
    };
    for (size_t i = 0; i < problem->groups.count; i++) {
        const struct input_bounds *bounds = &problem->groups.items[i].bounds;
        if (!described_read(arena, problem, bounds, &checking.descriptions[i], error)) return false;
    }
    if (!validators_build(arena, material->validators, &checking.validators, error)) return false;
    LIST_EACH (unbuilt, checking.validators.unbuilt)
        strings_push(
            arena, &found->skipped,
            str_format(arena, "the validator %s: %s", path_name(unbuilt->path), unbuilt->cause));

    if (!fingerprint_validation(&checking, error)) return false;
    if (!steps_run("validating", count, check_unless_passed, &checking, error)) return false;
    for (size_t i = 0; i < count; i++) {
        const struct finding *finding = &checking.findings[i];
        if (finding->fault) strings_push(arena, &found->faults, finding->fault);
        if (finding->doubt) strings_push(arena, &found->skipped, finding->doubt);
    }
    return true;
}
