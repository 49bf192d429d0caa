/* Furnishes a solution's folder, counts all its output, and searches its checker's message. */
#include "engine/package_rules.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "checker/ending.h"

#include <string.h>
#include <sys/stat.h>

enum { SEARCHED_BYTES = 8 * 1024 * 1024 };

static bool brings_files(const struct trial *trial)
{
    const struct rules *rules = trial->engine->rules;
    if (!rules->runs_among_own_files || !trial->program->folder) return false;
    return rules->solution_additions.overlays || path_is_folder(trial->program->name);
}

bool package_rules_need_folder(const struct trial *trial)
{
    return trial->engine->rules->limits_files || brings_files(trial);
}

bool package_rules_furnish(const struct trial *trial, const char *folder, struct error *error)
{
    return !brings_files(trial) || folder_copy(trial->program->folder, folder, error);
}

bool package_rules_furnish_checker(const struct trial *trial, const char *folder,
                                   struct error *error)
{
    const char *source = trial->program->name;
    const char *copy = path_join(trial->arena, folder, path_name(source));
    if (path_is_file(source) && !file_copy(source, copy, WRITE_REPLACE, error)) return false;
    return package_rules_furnish(trial, folder, error);
}

/* No link is followed, as the solution made them. */
static int64_t bytes_below(const char *path, int depth)
{
    struct stat status;
    if (lstat(path, &status) != 0) return 0;
    if (!S_ISDIR(status.st_mode)) return S_ISREG(status.st_mode) ? status.st_size : 0;
    LOCAL_ARENA(arena);
    struct strings names = {0};
    struct error ignored;
    if (depth == FOLDER_MAX_DEPTH || !folder_list(&arena, path, &names, &ignored)) return 0;
    int64_t total = 0;
    LIST_EACH (name, names) total += bytes_below(path_join(&arena, path, *name), depth + 1);
    return total;
}

int64_t package_rules_file_bytes(const struct trial *trial, const char *folder)
{
    return folder && trial->engine->rules->limits_files ? bytes_below(folder, 0) : 0;
}

void package_rules_limit_output(struct trial *trial, int64_t added_bytes)
{
    struct outcome *outcome = &trial->outcome;
    int64_t limit = trial->limits.output_bytes;
    if (!trial->engine->rules->limits_stderr || outcome->output_bytes > limit) return;
    if (outcome->output_bytes + outcome->error_bytes + larger(added_bytes, 0) <= limit) return;
    outcome->stop = STOP_OUTPUT;
    trial->wrote_too_much_aside = true;
}

void package_rules_seek_messages(struct trial *trial, const char *feedback_folder)
{
    const struct rules *rules = trial->engine->rules;
    if (!rules->sought_messages.count || !feedback_folder) return;
    LOCAL_ARENA(arena);
    const char *path = path_join(&arena, feedback_folder, MESSAGE_FILE);
    struct bytes said = file_read_head(&arena, path, SEARCHED_BYTES);
    if (!trial->found_messages) trial->found_messages = "";
    LIST_EACH (text, rules->sought_messages)
        if (memmem(said.data, said.length, *text, strlen(*text)))
            trial->found_messages =
                str_format(trial->arena, "%s%s\n", trial->found_messages, *text);
}
