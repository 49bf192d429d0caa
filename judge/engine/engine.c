/* Builds the tools that the rules name, and builds and launches solutions as the rules say. */
#include "engine/engine.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/store.h"
#include "checker/compare.h"
#include "checker/dmoj.h"
#include "checker/protocol.h"
#include "engine/kinds/outputs.h"
#include "engine/source_encoding.h"
#include "lang/language.h"
#include "process/pool.h"

/* Sanitizers make a program slower and larger, which is not its fault. */
enum { SANITIZED_TIME_FACTOR = 5, SANITIZED_MEMORY_FACTOR = 3 };
#define SANITIZED_EXTRA_BYTES (512 * MIB)

/* A run may go a quarter past the time limit, to tell a borderline case from a hopeless one. */
enum { GRACE_DIVISOR = 4 };

static void hide(struct arena *arena, struct engine *engine, const char *folder)
{
    if (!folder) return;
    const char *real = path_real(arena, folder);
    LIST_EACH (hidden, engine->hidden)
        if (path_below(real, *hidden)) return;
    strings_push(arena, &engine->hidden, real);
}

static bool can_run_its_kind(const char *name, const struct rules *rules, struct error *error)
{
    size_t processes = rules->communication.processes;
    if (processes > COMMUNICATION_MAX_PROCESSES)
        return FAIL(error, "%s: has %zu processes, and at most %d can run", name, processes,
                    COMMUNICATION_MAX_PROCESSES);
    if (processes && !protocol_has_manager(rules->protocol))
        return FAIL(error, "%s: a manager's protocol is cms, sinol or testlib, and not %s", name,
                    protocol_names[rules->protocol]);
    if (!rules->two_runs || rules->two_runs == TWO_RUNS_SHARING_FILE) return true;
    if (rules->interactor.path ? protocol_has_log(rules->protocol) : rules->checkers.count)
        return true;
    return FAIL(error,
                "%s: runs a solution twice, but nothing writes the second input; that takes a "
                "checker program, or an interactor with testlib's protocol",
                name);
}

static bool can_be_judged(const char *name, const struct rules *rules, struct error *error)
{
    const struct comparison *comparison = &rules->comparison;
    if (rules->is_interactive && !rules->interactor.path)
        return FAIL(error,
                    "%s: is interactive, but has no interactor; name one with --interactor, or "
                    "talk to the solution yourself with `judge debug`",
                    name);
    if (!can_run_its_kind(name, rules, error)) return false;
    bool has_interactor = rules->interactor.path && !rules->communication.processes;
    if (has_interactor && !protocol_has_interactor(rules->protocol))
        return FAIL(error,
                    "%s: interactors of the protocol %s are not supported; if %s is of another, "
                    "name it with --protocol testlib, icpc or uoj",
                    name, protocol_names[rules->protocol], rules->interactor.path);
    if (comparison->mode == COMPARE_UNORDERED && comparison->has_tolerance)
        return FAIL(error,
                    "lines in any order cannot be compared with a tolerance; use a --checker");
    if (comparison->mode == COMPARE_STANDARD && !compare_knows_standard(comparison->standard))
        return FAIL(error,
                    "%s: the checker `%s` is neither a file nor one of testlib's standard checkers "
                    "that are built in, such as wcmp, ncmp, rcmp6 and yesno",
                    name, comparison->standard);
    return true;
}

static bool build_checkers(struct arena *arena, struct engine *engine, struct error *error)
{
    LIST_EACH (source, engine->rules->checkers) {
        struct program checker;
        if (!build_tool(pool_main_worker(), arena, source, "checker", &checker, error))
            return false;
        if (engine->rules->protocol == PROTOCOL_DMOJ && !dmoj_can_call(&checker))
            return FAIL(error,
                        "%s: the protocol dmoj is for a .py module with a function check(); "
                        "for a program, try --protocol testlib",
                        source->path);
        LIST_PUSH(arena, &engine->checkers, checker);
    }
    return true;
}

static bool build_tools(struct arena *arena, struct engine *engine, struct error *error)
{
    const struct source *interactor = &engine->rules->interactor;
    bool checker_hands_on = engine->rules->two_runs == TWO_RUNS_PLAIN && !interactor->path;
    bool needs_checkers = !engine->options.only_answers || checker_hands_on;
    const char *role = engine->rules->communication.processes ? "manager" : "interactor";
    if (needs_checkers && !build_checkers(arena, engine, error)) return false;
    if (interactor->path &&
        !build_tool(pool_main_worker(), arena, interactor, role, &engine->interactor, error))
        return false;
    if (!engine->checkers.count && !interactor->path) return true;

    if (!scratch_exists(error)) return false;
    engine->empty_path = path_join(arena, scratch_root(), "empty");
    return file_write(engine->empty_path, bytes_of(""), WRITE_REPLACE, error);
}

bool engine_open(struct arena *arena, const char *name, const struct rules *rules,
                 const struct engine_options *options, struct engine *engine, struct error *error)
{
    *engine = (struct engine){.rules = rules, .options = *options};
    hide(arena, engine, scratch_root());
    hide(arena, engine, store_root(arena));
    LIST_EACH (folder, options->hidden) hide(arena, engine, *folder);
    LIST_EACH (folder, rules->private_folders) hide(arena, engine, *folder);

    struct build_options *build = &engine->options.build;
    if (!build->hidden.count) build->hidden = engine->hidden;
    if (options->no_guards) build->is_confined = false;

    if (!can_be_judged(name, rules, error)) return false;
    return build_tools(arena, engine, error);
}

static struct strings both(struct arena *arena, struct strings first, struct strings second)
{
    struct strings all = {0};
    strings_extend(arena, &all, first);
    strings_extend(arena, &all, second);
    return all;
}

/* As `--flags grader.cpp` does, which must not link it twice. */
static bool flags_link_grader(struct strings flags, const struct graders *graders)
{
    LIST_EACH (grader, graders->files)
        LIST_EACH (flag, flags)
            if (path_is_same(*flag, *grader)) return true;
    return false;
}

struct build engine_build(const struct engine *engine, struct worker *worker, struct arena *arena,
                          const struct source *source, const struct build_options *options)
{
    if (outputs_are_at(engine->rules, source->path)) return outputs_gather(arena, source->path);
    const struct source *additions = &engine->rules->solution_additions;
    struct source whole = *source;
    whole.include_folders = both(arena, source->include_folders, additions->include_folders);
    whole.added_files = both(arena, source->added_files, additions->added_files);
    if (!whole.overlays) whole.overlays = additions->overlays;
    if (!whole.cpp_standards.count) whole.cpp_standards = additions->cpp_standards;
    whole.python_grader = additions->python_grader;
    if (!whole.graders.files.count && !flags_link_grader(options->flags, &additions->graders))
        whole.graders = additions->graders;
    whole.build_command = additions->build_command;
    whole.built_name = additions->built_name;
    whole.has_little_memory = additions->has_little_memory;
    struct build build = build_source(worker, arena, &whole, options);
    if (build.status == BUILD_REJECTED)
        build.message = source_encoding_explain(arena, source->path, build.message);
    if (build.status == BUILD_UNSUPPORTED && engine->rules->is_output_only &&
        !language_is_known_source(source->path))
        build.message = str_format(
            arena, "hint: to judge outputs, name the folder or archive that holds them\n%s",
            build.message);
    return build;
}

struct launch engine_launch(const struct engine *engine, struct arena *arena,
                            const struct program *program, const struct test_case *test_case)
{
    struct limits limits = test_case->limits;
    if (program->is_sanitized) {
        limits.cpu_us *= SANITIZED_TIME_FACTOR;
        limits.memory_bytes = SANITIZED_MEMORY_FACTOR * limits.memory_bytes + SANITIZED_EXTRA_BYTES;
    }
    struct launch launch = launch_of_program(arena, program, test_case->args, limits);
    launch.is_solution = true;
    launch.cpu_grace_us = limits.cpu_us / GRACE_DIVISOR;
    if (engine->options.no_guards) return launch;

    struct confinement *confinement = NEW(arena, struct confinement);
    *confinement = (struct confinement){.readable = program->readable, .hidden = engine->hidden};
    launch.confinement = confinement;
    return launch;
}
