/* Runs `diff -u` on copies of two files. */
#include "checker/unified.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"
#include "model/verdict.h"

enum { MAX_LINES = 40, MAX_WIDTH = 160 };

static bool run_diff(struct worker *worker, struct arena *arena, struct launch *launch, int old_fd,
                     int new_fd, struct error *error)
{
    const char *old_path = path_join(arena, launch->folder, "old");
    const char *new_path = path_join(arena, launch->folder, "new");
    if (!file_write_from(old_path, old_fd, WRITE_NEW, error)) return false;
    if (!file_write_from(new_path, new_fd, WRITE_NEW, error)) return false;

    struct outcome outcome;
    if (!worker_run(worker, arena, launch, &outcome, error)) return false;
    /* Reaching the output limit only means that there is more than will be shown. */
    if (fd_size(worker_tool_output(worker)) > 0) return true;
    if (!outcome.exit_code && !outcome.signal) return true;
    return FAIL(error, "diff ended with: %s", outcome_describe(arena, &outcome, &launch->limits));
}

static struct note no_diff(struct arena *arena, const char *cause)
{
    const char *text = str_format(arena, "(no diff: %s)", escape_line(arena, cause));
    return (struct note){.kind = NOTE_DETAIL, .text = text};
}

struct note unified_diff(struct worker *worker, struct arena *arena, const char *old_label,
                         int old_fd, const char *new_label, int new_fd)
{
    struct error error;
    const char *diff = path_find_program(arena, "diff");
    if (!diff) return no_diff(arena, "diffutils is not installed");
    struct launch launch = launch_of_command(
        STRINGS(diff, "-u", "--text", "--label", old_label, "--label", new_label, "old", "new"),
        (struct limits){10 * SECOND, GIB, MIB, MEMORY_RESIDENT});
    launch.folder = scratch_folder(arena, "diff", &error);
    if (!launch.folder) return no_diff(arena, error.message);

    bool has_run = run_diff(worker, arena, &launch, old_fd, new_fd, &error);
    folder_remove(launch.folder);
    if (!has_run) return no_diff(arena, error.message);
    struct bytes output = fd_read_at(arena, worker_tool_output(worker), 0, MIB);
    return (struct note){.kind = NOTE_DIFF,
                         .text = escape_excerpt(arena, output, MAX_LINES, MAX_WIDTH)};
}
