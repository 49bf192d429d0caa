/* Runs a build command on a copy of a folder. A makefile can run anything, so a confined build has
 * all the guards of a solution. */
#include "lang/commanded.h"

#include "base/path.h"
#include "base/scratch.h"
#include "lang/compile.h"
#include "lang/source/executable.h"
#include "lang/toolchain.h"

#include <string.h>
#include <sys/stat.h>

/* make would take what was built elsewhere for up to date. */
static struct source_set without_products(struct arena *arena, const struct source_set *set)
{
    struct source_set kept = {.source = set->source};
    LIST_EACH (file, set->files) {
        bool is_program = str_equal(path_name(file->name), path_name(set->source->built_name));
        if (is_program || str_ends_with(file->name, ".o")) continue;
        LIST_PUSH(arena, &kept.files, *file);
    }
    return kept;
}

/* The guards let no linker make its file executable. A link could lead to the reference. */
static struct build take_program(struct arena *arena, const struct source *source,
                                 const char *folder, const char *command)
{
    const char *path = path_real(arena, path_join(arena, folder, source->built_name));
    if (!path_below(path, folder) || !path_is_file(path) || chmod(path, 0700) != 0)
        return build_failure(
            arena, BUILD_REJECTED,
            str_format(arena, "`%s` made no file %s", command, source->built_name));
    struct executable executable = executable_inspect(arena, path);
    if (!executable.is_elf && !executable.interpreter.count)
        return build_failure(arena, BUILD_REJECTED,
                             str_format(arena, "`%s` made %s, but it is no executable or #! script",
                                        command, source->built_name));
    struct program program = {
        .name = source->path,
        .language = "executable",
        .toolchain = command,
        .folder = folder,
        .warnings = "",
        .static_bytes = executable.static_bytes,
        .reserves_address_space = executable.reserves_address_space || !executable.is_elf,
    };
    strings_push(arena, &program.argv, path);
    strings_push(arena, &program.readable, folder);
    strings_extend(arena, &program.readable, toolchain_path_roots(arena));
    return (struct build){.status = BUILD_DONE, .program = program};
}

struct build commanded_build(struct worker *worker, struct arena *arena,
                             const struct source_set *set, const struct build_options *options)
{
    struct error error;
    const struct source *source = set->source;
    struct source_set copied = without_products(arena, set);
    const char *folder = scratch_folder(arena, "build", &error);
    if (!folder || !source_set_stage(&copied, folder, &error))
        return build_failure(arena, BUILD_FAULT, error.message);

    struct strings argv = {0};
    const char *tool = source->build_command.items[0];
    strings_extend(arena, &argv, source->build_command);
    argv.items[0] = *tool == '/' ? tool : path_find_program(arena, tool);
    if (!argv.items[0])
        return build_unsupported(arena, source->path,
                                 str_format(arena, "%s is not installed", tool),
                                 "install it, or change `command` in problem.yaml");

    struct launch launch = compile_launch(arena, argv, folder, folder);
    struct confinement confinement = {.readable = toolchain_path_roots(arena),
                                      .hidden = options->hidden};
    launch.is_solution = options->is_confined;
    if (options->is_confined) launch.confinement = &confinement;
    struct compilation made = compile(worker, arena, &launch, false);
    if (made.status != BUILD_DONE) return build_failure(arena, made.status, made.messages);
    struct build build =
        take_program(arena, source, folder, str_join(arena, source->build_command, " "));
    if (strstr(made.messages, "warning: ")) build.program.warnings = made.messages;
    return build;
}
