/* Runs a folder's `build` script on a copy, through the cache, and makes a program of its `run`. */
#include "lang/scripted.h"

#include "base/path.h"
#include "base/scratch.h"
#include "lang/compile.h"
#include "lang/reuse/cache.h"
#include "lang/runnable.h"
#include "lang/source/executable.h"

/* A script with no #! line is the shell's, as it would be from a prompt. */
static struct build script_in(struct worker *worker, struct arena *arena, const char *folder,
                              const char *name)
{
    const char *path = path_join(arena, folder, name);
    struct executable executable = executable_inspect(arena, path);
    if (executable.is_elf || executable.interpreter.count)
        return runnable_program(worker, arena, path);
    struct program program = {.language = "script", .toolchain = "sh", .warnings = ""};
    strings_extend(arena, &program.argv, STRINGS("/bin/sh", path));
    return (struct build){.status = BUILD_DONE, .program = program};
}

static struct build run_build_script(struct worker *worker, struct arena *arena, const char *folder)
{
    if (!path_is_file(path_join(arena, folder, "build")))
        return (struct build){.status = BUILD_DONE};
    struct build script = script_in(worker, arena, folder, "build");
    if (script.status != BUILD_DONE) return script;
    struct launch launch = compile_launch(arena, script.program.argv, folder, folder);
    struct compilation made = compile(worker, arena, &launch, false);
    return (struct build){.status = made.status, .message = made.messages};
}

struct build scripted_build(struct worker *worker, struct arena *arena,
                            const struct source_set *set)
{
    struct error error;
    uint64_t key = 0;
    if (!source_set_hash(set, &key, &error))
        return build_failure(arena, BUILD_FAULT, error.message);
    const char *folder = cache_find(arena, key);
    if (!folder) {
        folder = scratch_folder(arena, "build", &error);
        if (!folder || !source_set_stage(set, folder, &error))
            return build_failure(arena, BUILD_FAULT, error.message);
        struct build made = run_build_script(worker, arena, folder);
        if (made.status != BUILD_DONE) return made;
        if (!path_is_file(path_join(arena, folder, "run")))
            return build_failure(arena, BUILD_REJECTED, "its `build` script made no `run`");
        folder = cache_store(arena, key, folder, (struct strings){0}, cache_clock());
    }
    struct build build = script_in(worker, arena, folder, "run");
    build.program.name = set->source->path;
    build.program.folder = folder;
    build.program.reserves_address_space = true; /* it may start anything */
    return build;
}
