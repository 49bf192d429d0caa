/* A source that opens TASK.in, as at NOI, on cases that are named for that task. */
#include "package/loose/loose.h"

#include "base/file.h"
#include "base/path.h"

#include <ctype.h>
#include <string.h>

enum { SEARCHED_BYTES = 1024 * 1024 };

/* "road" for road3.in, road_03.in and road.3.in. */
static const char *task_of_file(struct arena *arena, const char *path)
{
    char *stem = str_copy(arena, path_stem(arena, path));
    size_t length = strlen(stem);
    while (length && !isalpha((unsigned char)stem[length - 1])) stem[--length] = '\0';
    return stem;
}

static bool is_quoted_in(struct arena *arena, const char *code, const char *name)
{
    return strstr(code, str_format(arena, "\"%s\"", name)) ||
           strstr(code, str_format(arena, "'%s'", name));
}

void loose_offer_task_files(struct arena *arena, struct problem *problem, const char *source)
{
    struct rules *rules = &problem->rules;
    if (!problem->cases.count || rules->interactor.path || rules->input_file) return;
    const char *first = path_absolute(arena, problem->cases.items[0].input_path);
    const char *code = file_read_head(arena, source, SEARCHED_BYTES).data;
    struct strings tasks = STRINGS(task_of_file(arena, first), path_stem(arena, first),
                                   path_name(path_folder(arena, first)));
    LIST_EACH (task, tasks) {
        const char *input = str_format(arena, "%s.in", *task);
        if (!**task || !is_quoted_in(arena, code, input)) continue;
        rules->input_file = input;
        rules->output_file = str_format(arena, "%s.out", *task);
        rules->files_are_optional = true;
        diagnostics_notice(&problem->diagnostics,
                           "%s names %s, so it gets each input as that file too, and %s is judged "
                           "if it writes one",
                           path_name(source), input, rules->output_file);
        return;
    }
}
