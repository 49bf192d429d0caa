/* Applies the settings to a named source, and spells them out again as a command. */
#include "tasks/settings.h"

#include "base/escape.h"

#include <unistd.h>

bool settings_source(const struct settings *settings, const char *path, struct source *source,
                     struct error *error)
{
    *source = (struct source){.path = path,
                              .language = settings->language,
                              .include_folders = settings->overrides.include_folders};
    return access(path, R_OK) == 0 || FAIL_ERRNO(error, "%s: cannot read it", path);
}

static const char *as_operand(struct arena *arena, const char *path)
{
    return *path == '-' ? str_format(arena, "./%s", path) : path;
}

const char *settings_test_arguments(struct arena *arena, const struct settings *settings,
                                    const char *source, const char *where)
{
    struct strings words = {0};
    strings_push(arena, &words, as_operand(arena, source));
    if (where) strings_push(arena, &words, as_operand(arena, where));
    strings_extend(arena, &words, settings->given_options);
    LIST_EACH (word, words) *word = escape_shell(arena, *word);
    return str_join(arena, words, " ");
}

void settings_add_reruns(struct arena *arena, const struct settings *settings, struct run *run,
                         const char *source, const char *where)
{
    const char *judge = escape_shell(arena, settings->judge_command);
    const char *arguments = settings_test_arguments(arena, settings, source, where);
    LIST_EACH (result, run->results) {
        if (!verdict_is_failure(result->verdict)) continue;
        const char *name = escape_shell(arena, result->name);
        notes_add(arena, &result->explanation.notes, NOTE_RERUN,
                  str_format(arena, "%s test %s --case %s", judge, arguments, name));
    }
}
