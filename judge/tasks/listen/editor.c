/* Fills in the editor's command, and runs it on a thread, so that the listener goes on serving. */
#include "tasks/listen/editor.h"

#include "base/path.h"
#include "model/substitution.h"
#include "process/foreground.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct opening {
    struct strings argv;
    struct opening *previous; /* or NULL; this one joins its thread */
    pthread_t thread;
};

/* The paths are absolute, so that none passes for an option. */
static struct strings command_for(struct arena *arena, struct strings command, const char *folder,
                                  const char *source_name)
{
    const char *home = getenv("HOME"), *whole = str_join(arena, command, " ");
    folder = path_absolute(arena, folder);
    const char *file = path_join(arena, folder, source_name);
    const struct substitution fields[] = {{"{file}", file}, {"{folder}", folder}};
    struct strings argv = {0};
    LIST_EACH (word, command) {
        const char *filled = substitution_fill(arena, *word, fields, COUNT_OF(fields));
        if (home && str_starts_with(*word, "~/")) filled = path_join(arena, home, filled + 2);
        strings_push(arena, &argv, filled);
    }
    if (!strstr(whole, "{file}") && !strstr(whole, "{folder}")) strings_push(arena, &argv, file);
    return argv;
}

bool editor_check(const struct editor *editor, struct error *error)
{
    if (!editor->command.count) return true;
    LOCAL_ARENA(arena);
    if (strchr(editor->command.items[0], '{'))
        return FAIL(error, "the editor's command must start with a program, as in `code {file}`");
    const char *program = command_for(&arena, editor->command, ".", "main").items[0];
    if (strchr(program, '/') && access(program, X_OK) == 0) return true;
    if (!strchr(program, '/') && path_find_program(&arena, program)) return true;
    return FAIL(error, "the editor %s is not installed; name another with --editor", program);
}

static void *run_in_turn(void *context)
{
    const struct opening *opening = context;
    if (opening->previous) pthread_join(opening->previous->thread, NULL);
    struct error error;
    int status;
    if (!foreground_run(opening->argv, -1, &status, &error))
        warning("%s", error.message);
    else if (status != 0)
        warning("the editor ended with status %d", status);
    return NULL;
}

void editor_open(struct editor *editor, const char *folder, const char *source_name)
{
    if (!editor->command.count) return;
    struct opening *opening = NEW(editor->arena, struct opening);
    opening->argv = command_for(editor->arena, editor->command, folder, source_name);
    opening->previous = editor->latest;
    if (pthread_create(&opening->thread, NULL, run_in_turn, opening) == 0)
        editor->latest = opening;
    else
        warning("cannot start the editor for %s, for lack of a thread", folder);
}

void editor_wait(struct editor *editor)
{
    if (editor->latest) pthread_join(editor->latest->thread, NULL);
    editor->latest = NULL;
}
