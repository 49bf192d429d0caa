/* Finds and stamps the files of the store. */
#include "base/store.h"

#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/store_limit.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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
    LOCAL_ARENA(scratch);
    const char *path = path_join(store->arena, store->folder, show_hash(key).text);
    const char *root = store_root(&scratch);
    if (root) store_limit_hold(root, key);
    bool is_there = utimensat(AT_FDCWD, path, NULL, 0) == 0;
    if (!is_there && root && path_below(path, root)) store_limit_expect(path);
    return path;
}

void store_prune(const struct store *store)
{
    const char *root = store_root(store->arena);
    if (root) store_limit_remove_idle(root, store->folder);
    store_limit_enforce(root);
}

void store_close(void)
{
    LOCAL_ARENA(arena);
    store_limit_release();
    store_limit_enforce(store_root(&arena));
}
