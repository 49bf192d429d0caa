/* Lays out a case's files, and spells gdb's command line. */
#include "tasks/debug/gdb.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "process/foreground.h"

/* A check stops the program inside a library. This climbs to the user's own innermost frame. */
static const char select_own_frame[] =
    "python\n"
    "frame = gdb.newest_frame() if gdb.selected_thread() else None\n"
    "while frame:\n"
    "    table = frame.find_sal().symtab\n"
    "    is_linked_in = table and not gdb.solib_name(frame.pc())\n"
    "    if is_linked_in and not table.fullname().startswith(('/usr/', '/rustc/')):\n"
    "        gdb.execute('frame %d' % frame.level())\n"
    "        break\n"
    "    frame = frame.older()\n"
    "end\n";

bool gdb_is_usable(const struct problem *problem, struct error *error)
{
    LOCAL_ARENA(arena);
    const struct rules *rules = &problem->rules;
    if (rules->is_interactive || rules->interactor.path || rules->max_passes > 1)
        return FAIL(error,
                    "%s: --gdb does not work with an interactor or with several passes; "
                    "without it, `judge debug` still names the line of a fault",
                    problem->name);
    return path_find_program(&arena, "gdb") ||
           FAIL(error, "--gdb needs gdb, which is not on PATH; install it, as with "
                       "`sudo apt install gdb`");
}

static bool furnish(struct arena *arena, const char *folder, const struct rules *rules,
                    const struct test_case *test_case, struct error *error)
{
    if (test_case->files && !folder_copy(test_case->files, folder, error)) return false;
    if (!rules->input_file) return true;
    const char *copy = path_join(arena, folder, rules->input_file);
    return file_copy(test_case->input_path, copy, WRITE_REPLACE, error);
}

/* gdb hands these to a shell. */
static const char *run_arguments(struct arena *arena, const struct test_case *test_case)
{
    struct text line = {.arena = arena};
    LIST_EACH (arg, test_case->args) text_printf(&line, "%s ", escape_shell(arena, *arg));
    text_printf(&line, "< %s", escape_shell(arena, path_absolute(arena, test_case->input_path)));
    return text_string(&line);
}

bool gdb_open(const struct rules *rules, const struct program *program,
              const struct test_case *test_case, bool runs_to_fault, struct error *error)
{
    LOCAL_ARENA(arena);
    const char *folder = scratch_folder(&arena, "gdb", error);
    if (!folder || !furnish(&arena, folder, rules, test_case, error)) return false;

    struct strings commands =
        STRINGS("set environment ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:print_legend=0",
                "set environment UBSAN_OPTIONS=halt_on_error=1:abort_on_error=1",
                "set environment LOCAL=1", str_format(&arena, "set cwd %s", folder),
                str_format(&arena, "set args %s", run_arguments(&arena, test_case)),
                "set pagination off", runs_to_fault ? "run" : "start");
    struct strings argv = {0};
    strings_extend(&arena, &argv, STRINGS("gdb", "-quiet"));
    LIST_EACH (command, commands) strings_extend(&arena, &argv, STRINGS("-ex", *command));
    if (runs_to_fault) {
        const char *script = path_join(&arena, folder, ".select_own_frame.gdb");
        if (!file_write(script, bytes_of(select_own_frame), WRITE_REPLACE, error)) return false;
        strings_extend(&arena, &argv, STRINGS("-x", script));
    }
    strings_push(&arena, &argv, program->argv.items[0]);
    int ignored_status;
    return foreground_run_shielded(argv, &ignored_status, error);
}
