/* Makes the second run's input from the checker's stdout or the interactor's log. */
#include "engine/kinds/two_runs.h"

#include "base/file.h"
#include "base/path.h"

#include <stdio.h>

static bool is_second(const struct trial *trial, enum two_runs way)
{
    return trial->engine->rules->two_runs == way && trial->passes == 2;
}

bool two_runs_is_first(const struct trial *trial)
{
    return trial->engine->rules->two_runs && trial->passes == 1;
}

bool two_runs_has_interactor(const struct trial *trial)
{
    return trial->engine->rules->interactor.path && !is_second(trial, TWO_RUNS_PLAIN);
}

bool two_runs_has_no_input(const struct trial *trial)
{
    return is_second(trial, TWO_RUNS_SHARING_FILE);
}

bool two_runs_prepare(const struct trial *trial, const struct output_check *check,
                      struct launch *launch, struct error *error)
{
    struct arena *arena = trial->arena;
    if (trial->engine->rules->two_runs != TWO_RUNS_SHARING_FILE) return true;
    const char *path = path_join(arena, check->feedback_folder, "shared");
    bool is_first = two_runs_is_first(trial);
    *launch = launch_sharing(arena, *launch, STRINGS(path));
    strings_extend(arena, &launch->argv, STRINGS(is_first ? "0" : "1", path));
    return !is_first || file_write(path, bytes_of(""), WRITE_NEW, error);
}

static bool write_next_input(const struct trial *trial, const struct output_check *check,
                             const char *path, struct error *error)
{
    if (!trial->engine->rules->interactor.path)
        return file_write_from(path, worker_tool_output(trial->worker), WRITE_NEW, error);
    struct check_request request = output_check_request(check, &trial->engine->interactor);
    const char *log = interactor_log_path(trial->arena, &request);
    if (rename(log, path) == 0) return true;
    return FAIL(error, "the interactor accepted the first run, but wrote no input for the second "
                       "to the file in its second argument");
}

bool two_runs_hand_on(struct trial *trial, struct output_check *check, const char *folder,
                      bool *more, struct error *error)
{
    *more = two_runs_is_first(trial) && !verdict_is_failure(trial->verdict);
    if (!*more || trial->engine->rules->two_runs == TWO_RUNS_SHARING_FILE) return true;
    const char *path = path_join(trial->arena, folder, "pass.in");
    if (!write_next_input(trial, check, path, error)) return false;
    check->input_path = path;
    trial->transcript = NULL;
    trial->second_input = file_read_head(trial->arena, path, SECOND_INPUT_BYTES);
    return true;
}
