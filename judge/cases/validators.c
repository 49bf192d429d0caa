/* Builds validators, runs them on an input, and reads why they refuse it. */
#include "cases/validators.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "engine/steps.h"
#include "lang/build.h"
#include "model/verdict.h"

#include <string.h>

enum { ACCEPTING_STATUS = 42, SHOWN_LINES = 3, SHOWN_WIDTH = 200 };

struct building {
    struct arena *arena;
    struct sources sources;
    struct build *builds;
};

static bool build_one(struct worker *worker, size_t index, void *context, struct error *error)
{
    const struct building *building = context;
    const struct source *source = &building->sources.items[index];
    struct build_options options = {.is_trusted = true};
    struct build build = build_source(worker, building->arena, source, &options);
    building->builds[index] = build;
    if (build.status == BUILD_DONE || build.status == BUILD_UNSUPPORTED) return true;
    if (!build_has_testlib(&build, source, "validator", error)) return false;
    return FAIL(error, "%s: cannot build the validator:\n%s", source->path, build.message);
}

bool validators_build(struct arena *arena, struct sources sources, struct validators *validators,
                      struct error *error)
{
    struct building building = {arena, sources, NEW_ARRAY(arena, struct build, sources.count)};
    if (!steps_run("building", sources.count, build_one, &building, error)) return false;
    for (size_t i = 0; i < sources.count; i++) {
        const struct build *build = &building.builds[i];
        if (build->status == BUILD_DONE)
            LIST_PUSH(arena, &validators->programs, build->program);
        else
            LIST_PUSH(arena, &validators->unbuilt,
                      (struct unbuilt_validator){sources.items[i].path, build->message});
    }
    return true;
}

struct strings validators_args_for(struct arena *arena, const struct test_case *test_case,
                                   const char *validator)
{
    struct strings args = {0};
    LIST_EACH (row, test_case->validator_args) {
        bool is_named = str_equal(row->validator, path_stem(arena, validator)) ||
                        str_equal(row->validator, path_name(validator));
        if (is_named || !row->validator) strings_extend(arena, &args, row->args);
    }
    return args;
}

bool validators_leave_out(const struct test_case *test_case, const char *validator)
{
    LIST_EACH (row, test_case->validator_args)
        if (row->is_left_out && str_equal(row->validator, path_name(validator))) return true;
    return false;
}

static bool accepts(const struct validators *validators, struct outcome outcome)
{
    if (outcome.exit_code == ACCEPTING_STATUS)
        outcome.exit_code = 0;
    else if (validators->need_42)
        return false;
    return verdict_of_outcome(&outcome, &validators->limits) == VERDICT_RAN;
}

/* Python's traceback starts with the callers. Its end has the check that failed, and why. */
static const char *end_of_traceback(struct arena *arena, const char *said)
{
    struct strings lines = str_split(arena, said, "\n"), kept = {0};
    size_t last_frame = 0;
    for (size_t i = 0; i < lines.count; i++)
        if (str_starts_with(lines.items[i], "  File \"")) last_frame = i;
    for (size_t i = last_frame; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (line[strspn(line, " ^~")]) strings_push(arena, &kept, str_trim(arena, line));
    }
    return str_join(arena, kept, "\n");
}

static const char *reason_of(struct arena *arena, struct worker *worker,
                             const struct outcome *outcome, const struct limits *limits)
{
    struct bytes said = outcome->errors;
    if (said.length && str_starts_with(said.data, "Traceback (most recent call last):"))
        said = bytes_of(end_of_traceback(arena, said.data));
    if (!said.length)
        said = fd_read_at(arena, worker_tool_output(worker), 0, SHOWN_LINES * SHOWN_WIDTH);
    if (said.length) return escape_excerpt(arena, said, SHOWN_LINES, SHOWN_WIDTH);
    if (verdict_of_outcome(outcome, limits) != VERDICT_RAN)
        return outcome_describe(arena, outcome, limits);
    return "exit status 0, where this format accepts with 42";
}

/* A validator runs among its own files and those of the case. */
static bool furnish(const char *folder, const struct program *validator,
                    const struct test_case *test_case, struct error *error)
{
    bool has_own = validator->folder && path_is_folder(validator->name);
    if (has_own && !folder_copy(validator->folder, folder, error)) return false;
    return !test_case->files || folder_copy(test_case->files, folder, error);
}

static bool run(struct worker *worker, struct arena *arena, const struct program *validator,
                const struct test_case *test_case, struct launch *launch, struct outcome *outcome,
                struct error *error)
{
    if (!test_case->files && !path_is_folder(validator->name))
        return worker_run(worker, arena, launch, outcome, error);
    launch->folder = scratch_folder(arena, "validate", error);
    if (!launch->folder) return false;
    bool has_run = furnish(launch->folder, validator, test_case, error);
    if (has_run) has_run = worker_run(worker, arena, launch, outcome, error);
    folder_remove(launch->folder);
    return has_run;
}

bool validators_ask(const struct validators *validators, struct worker *worker, struct arena *arena,
                    const struct test_case *test_case, struct refusal *refusal, struct error *error)
{
    *refusal = (struct refusal){0};
    LIST_EACH (validator, validators->programs) {
        if (validators_leave_out(test_case, validator->name)) continue;
        struct strings args = validators_args_for(arena, test_case, validator->name);
        struct launch launch = launch_of_program(arena, validator, args, validators->limits);
        LOCAL_FD int input = file_open(test_case->input_path, error);
        struct outcome outcome;
        launch.input_fd = input;
        if (input < 0) return false;
        if (!run(worker, arena, validator, test_case, &launch, &outcome, error)) return false;
        if (accepts(validators, outcome)) continue;
        refusal->validator = path_name(validator->name);
        refusal->reason = reason_of(arena, worker, &outcome, &launch.limits);
        break;
    }
    return true;
}
