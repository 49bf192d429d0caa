/* Makes a program of an executable or a #! script. */
#include "lang/runnable.h"

#include "base/path.h"
#include "lang/quirks.h"
#include "lang/source/executable.h"
#include "lang/source/modules.h"
#include "lang/toolchain.h"

#include <unistd.h>

static struct build refuse_unknown(struct arena *arena, struct languages languages,
                                   const char *path)
{
    struct strings suffixes = {0};
    LIST_EACH (language, languages)
        if (language->suffixes)
            strings_extend(arena, &suffixes, str_split_words(arena, language->suffixes));
    const char *way_out =
        str_format(arena,
                   "known are %s, executables and #! scripts. "
                   "Name one with --language, or add one to the configuration file",
                   str_join(arena, suffixes, " "));
    return build_unsupported(arena, path, "is in no known language", way_out);
}

/* The interpreter is started directly, so that its shim costs nothing and CRLF does no harm. */
static struct build interpreted_program(struct worker *worker, struct arena *arena,
                                        struct languages languages, struct program program,
                                        struct strings interpreter)
{
    struct toolchain_finding finding = toolchain_search(worker, interpreter.items[0]);
    if (finding.failure)
        return (struct build){.status = BUILD_UNSUPPORTED,
                              .message = finding.failure->message,
                              .cause = finding.failure->complaint};
    const struct toolchain *runtime = finding.toolchain;
    const struct language *language = language_run_by(languages, runtime->name);
    static const struct language any_script = {.name = "script", .runs_other_programs = true};
    if (!language) language = &any_script;

    interpreter.items[0] = runtime->path;
    strings_extend(arena, &interpreter, program.argv);
    program.argv = interpreter;
    program.toolchain = runtime->name;
    strings_extend(arena, &program.readable, runtime->roots);
    quirks_add(arena, language, &program);
    program.modules = modules_of_script(arena, language, program.name);
    return (struct build){.status = BUILD_DONE, .program = program};
}

struct build runnable_program(struct worker *worker, struct arena *arena, const char *path)
{
    struct languages languages;
    struct error error;
    if (!languages_load(&languages, &error))
        return build_failure(arena, BUILD_FAULT, error.message);
    struct executable executable = executable_inspect(arena, path);
    struct program program = {
        .name = path,
        .language = "executable",
        .toolchain = "executable",
        .warnings = "",
        .static_bytes = executable.static_bytes,
        .reserves_address_space = executable.reserves_address_space,
    };
    strings_push(arena, &program.argv, path_absolute(arena, path));
    strings_push(arena, &program.readable, path_real(arena, path));

    if (executable.interpreter.count)
        return interpreted_program(worker, arena, languages, program, executable.interpreter);
    if (!executable.is_elf) return refuse_unknown(arena, languages, path);
    if (access(path, X_OK) != 0)
        return build_failure(arena, BUILD_FAULT,
                             str_format(arena, "%s: may not be executed; `chmod +x` it", path));
    return (struct build){.status = BUILD_DONE, .program = program};
}
