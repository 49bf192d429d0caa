/* Builds and runs a solution again, and tells its own files from a library's. */
#include "explain/subject.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "engine/trial_run.h"
#include "model/verdict.h"

#include <string.h>

#define TOOL_CPU_US (5 * SECOND)
#define TOOL_OUTPUT_BYTES (16 * MIB)

struct build subject_build(const struct subject *subject, struct strings flags)
{
    struct build_options options = subject->engine->options.build;
    struct strings all = {0};
    strings_extend(subject->arena, &all, options.flags);
    strings_extend(subject->arena, &all, flags);
    options.flags = all;
    return engine_build(subject->engine, subject->worker, subject->arena, subject->source,
                        &options);
}

struct trial subject_run(const struct subject *subject, const struct program *program,
                         struct limits limits)
{
    struct test_case *test_case = NEW(subject->arena, struct test_case);
    *test_case = *subject->test_case;
    test_case->limits = limits;
    struct trial trial = {subject->engine, subject->worker, subject->arena, program,
                          .test_case = test_case};
    trial_run(&trial);
    if (!trial.outcome.errors.data) trial.outcome.errors = bytes_of("");
    return trial;
}

const char *subject_ask_tool(const struct subject *subject, struct strings argv)
{
    argv.items[0] = path_find_program(subject->arena, argv.items[0]);
    if (!argv.items[0]) return "";
    struct launch launch = launch_of_command(argv, TOOL_LIMITS);
    launch.limits.cpu_us = TOOL_CPU_US;
    struct outcome outcome;
    struct error ignored;
    if (!worker_run(subject->worker, subject->arena, &launch, &outcome, &ignored)) return "";
    if (verdict_of_outcome(&outcome, &launch.limits) != VERDICT_RAN) return "";
    int output_fd = worker_tool_output(subject->worker);
    return fd_read_at(subject->arena, output_fd, 0, TOOL_OUTPUT_BYTES).data;
}

static bool is_library(const char *path)
{
    struct strings signs =
        STRINGS("/usr/include/", "/usr/lib/", "/include/c++/", "/rustc/", "/lib/gcc/",
                "/lib/clang/", "/rust/deps/", "/lib/python", "/lib/pypy");
    return str_contains_any(path, signs);
}

/* A source that was copied to be built is known by the copy's path, which is gone. */
static const char *original_of(const struct subject *subject, const char *path)
{
    const struct program *program = subject->program;
    const char *name = path_name(path);
    if (program->copy_path && str_equal(name, path_name(program->copy_path))) return program->name;
    if (*path == '/' && path_is_file(path)) return path;
    if (str_equal(name, path_name(program->name))) return program->name;
    const char *member = path_join(subject->arena, program->name, name);
    return path_is_file(member) ? member : NULL;
}

const char *subject_own_file(const struct subject *subject, const char *path)
{
    struct arena *arena = subject->arena;
    const char *original = is_library(path) ? NULL : original_of(subject, path);
    return original ? escape_line(arena, path_display(arena, path_real(arena, original))) : NULL;
}

struct program program_with_setting(struct arena *arena, struct program program,
                                    const char *setting)
{
    struct strings environment = {0};
    strings_extend(arena, &environment, program.environment);
    strings_push(arena, &environment, setting);
    program.environment = environment;
    return program;
}
