/* Finds, stamps and expires the files of the store. */
#include "base/store.h"

#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/scratch.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { DAY_SECONDS = 24 * 60 * 60 };

const char *store_root(struct arena *arena)
{
    const char *folder = path_user_folder(arena, "XDG_CACHE_HOME", ".cache");
    return folder ? path_real(arena, folder) : NULL;
}

static bool can_be_written(const char *folder)
{
    struct error ignored;
    return folder_make(folder, &ignored) && access(folder, W_OK) == 0;
}

bool store_open(struct arena *arena, const char *kind, struct store *store, struct error *error)
{
    const char *root = store_root(arena);
    const char *folder = root ? path_join(arena, root, kind) : NULL;
    if (!folder || !can_be_written(folder)) folder = scratch_folder(arena, kind, error);
    *store = (struct store){arena, folder};
    return folder != NULL;
}

const char *store_path(const struct store *store, uint64_t key)
{
    const char *path = path_join(store->arena, store->folder, show_hash(key).text);
    utimensat(AT_FDCWD, path, NULL, 0);
    return path;
}

void store_prune(const struct store *store)
{
    LOCAL_ARENA(arena);
    struct strings names;
    struct error ignored;
    if (!folder_list(&arena, store->folder, &names, &ignored)) return;
    time_t oldest = time(NULL) - STORE_MAX_IDLE_DAYS * DAY_SECONDS;
    LIST_EACH (name, names) {
        const char *path = path_join(&arena, store->folder, *name);
        struct stat status;
        if (lstat(path, &status) == 0 && status.st_mtime < oldest) unlink(path);
    }
}
