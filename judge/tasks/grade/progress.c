/* Saves each run as a report of its own, and reads it back. */
#include "tasks/grade/progress.h"

#include "base/file.h"
#include "base/path.h"
#include "report/writer.h"

#include <unistd.h>

struct progress progress_open(struct arena *arena)
{
    struct progress progress = {0};
    struct error ignored;
    if (!store_open(arena, "grading", &progress.store, &ignored)) return (struct progress){0};
    return progress;
}

bool progress_find(struct progress *progress, uint64_t key, struct run *run)
{
    if (!key || !progress->store.folder) return false;
    struct arena *arena = progress->store.arena;
    struct report saved = {0};
    struct error ignored;
    const char *path = store_path(&progress->store, key);
    if (!path_is_file(path) || !report_read_json(arena, path, &saved, &ignored)) return false;
    if (saved.runs.count != 1) return false;
    *run = saved.runs.items[0];
    strings_push(arena, &progress->paths, path);
    progress->resumed++;
    return true;
}

void progress_keep(struct progress *progress, uint64_t key, const struct run *run)
{
    if (!key || !progress->store.folder || !run->grade.is_known) return;
    LOCAL_ARENA(arena);
    struct report alone = {0};
    struct text text = {.arena = &arena};
    struct error ignored;
    LIST_PUSH(&arena, &alone.runs, *run);
    report_write_json(&text, &alone);
    const char *path = store_path(&progress->store, key);
    if (file_write(path, bytes_of(text_string(&text)), WRITE_REPLACE, &ignored))
        strings_push(progress->store.arena, &progress->paths, path);
}

void progress_forget(const struct progress *progress)
{
    LIST_EACH (path, progress->paths) unlink(*path);
}
