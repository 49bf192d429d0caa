/* Finds the name of an input file in a source, and makes sure that the run used it. */
#include "explain/file_hint.h"

#include "base/escape.h"
#include "base/file.h"

#include <string.h>

#define EXECUTABLE_BYTES (8 * MIB)

/* The first quoted name of an input file, or NULL. */
static const char *input_name(struct arena *arena, const char *source)
{
    struct strings lines = str_split(arena, source, "\n");
    LIST_EACH (line, lines) {
        struct strings parts = str_split(arena, *line, "\"'");
        for (size_t i = 1; i < parts.count; i++) {
            const char *part = parts.items[i];
            bool is_input = str_ends_with(part, ".in") || str_equal(part, "input.txt");
            if (is_input && *part != '.' && !strpbrk(part, " (/%{")) return part;
        }
    }
    return NULL;
}

static bool asks_whether_it_exists(const char *source)
{
    return str_contains_any(source, STRINGS("if (fopen(", "if(fopen(", "exists(", "isfile(",
                                            "existsSync(", "access(", "FileNotFoundError"));
}

/* A name that the preprocessor dropped is not in the executable. */
static bool is_live(const struct trial *trial, const char *source, const char *name)
{
    const struct program *program = trial->program;
    if (strstr(trial->outcome.errors.data, name)) return true;
    if (asks_whether_it_exists(source)) return false;
    if (!str_contains_any(source, STRINGS("open", "Open", "stream", "File"))) return false;
    if (program->argv.count > 1 || !program->static_bytes) return !strstr(source, "ONLINE_JUDGE");
    LOCAL_ARENA(arena);
    struct bytes code = file_read_head(&arena, program->argv.items[0], EXECUTABLE_BYTES);
    return memmem(code.data, code.length, name, strlen(name)) != NULL;
}

const char *file_hint_find(const struct trial *trial, const char *source)
{
    struct arena *arena = trial->arena;
    const struct rules *rules = trial->engine->rules;
    const char *opened = input_name(arena, source);
    if (!opened || str_equal(rules->input_file, opened) || trial->test_case->files) return NULL;
    if (!is_live(trial, source, opened)) return NULL;

    const char *start = str_format(arena, "the source opens %s", escape_line(arena, opened));
    if (rules->input_file)
        return str_format(arena, "%s, but the input is in %s", start,
                          escape_line(arena, rules->input_file));
    if (rules->interactor.path) return str_format(arena, "%s, but must talk on stdin", start);
    const char *option = "input.txt,output.txt";
    if (str_ends_with(opened, ".in"))
        option = str_copy_bytes(arena, opened, strlen(opened) - strlen(".in"));
    return str_format(arena, "%s; remove that, or if the problem uses files add --file-io %s",
                      start, escape_shell(arena, option));
}
