/* Reads and writes a manifest, and replaces only the files that it lists. */
#include "cases/manifest.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "model/problem.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define MANIFEST_MAX_BYTES (16 * MIB)

struct entry {
    const char *name, *hash;
};

struct manifest {
    const char *key;
    LIST(struct entry) entries; /* sorted by name */
};

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const struct entry *)a)->name, ((const struct entry *)b)->name);
}

/* One that is missing or damaged lists less, which only makes us more careful. */
static struct manifest read_manifest(struct arena *arena, const char *folder)
{
    struct manifest manifest = {0};
    const char *path = path_join(arena, folder, GENERATED_MANIFEST_NAME);
    struct strings lines =
        str_split(arena, file_read_head(arena, path, MANIFEST_MAX_BYTES).data, "\r\n");
    if (lines.count) manifest.key = lines.items[0];
    for (size_t i = 1; i < lines.count; i++) {
        struct strings words = str_split(arena, lines.items[i], " ");
        if (words.count == 2 && !strchr(words.items[1], '/'))
            LIST_PUSH(arena, &manifest.entries, (struct entry){words.items[1], words.items[0]});
    }
    LIST_SORT(&manifest.entries, compare_entries);
    return manifest;
}

static bool lists(const struct manifest *manifest, const struct entry *entry)
{
    return manifest->entries.count &&
           bsearch(entry, manifest->entries.items, manifest->entries.count, sizeof *entry,
                   compare_entries);
}

static bool is_as_listed(const char *folder, const struct entry *entry)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    uint64_t hash = 0;
    const char *path = path_join(&arena, folder, entry->name);
    if (!path_is_file(path) || !hash_path(&hash, path, &ignored)) return false;
    return str_equal(show_hash(hash).text, entry->hash);
}

bool manifest_is_fresh(const char *folder, uint64_t key)
{
    LOCAL_ARENA(arena);
    struct manifest manifest = read_manifest(&arena, folder);
    if (!str_equal(manifest.key, show_hash(key).text)) return false;
    LIST_EACH (entry, manifest.entries)
        if (!is_as_listed(folder, entry)) return false;
    return manifest.entries.count > 0;
}

static bool list_staging(struct arena *arena, const char *staging, struct manifest *manifest,
                         struct error *error)
{
    struct strings names;
    if (!folder_list_files(arena, staging, &names, error)) return false;
    LIST_EACH (name, names) {
        uint64_t hash = 0;
        if (!hash_path(&hash, path_join(arena, staging, *name), error)) return false;
        LIST_PUSH(arena, &manifest->entries,
                  (struct entry){*name, str_copy(arena, show_hash(hash).text)});
    }
    LIST_SORT(&manifest->entries, compare_entries);
    return true;
}

static bool way_is_clear(struct arena *arena, const char *folder, const struct manifest *old,
                         const struct manifest *fresh, struct error *error)
{
    LIST_EACH (entry, fresh->entries) {
        const char *path = path_join(arena, folder, entry->name);
        if (path_exists(path) && !lists(old, entry) && !is_as_listed(folder, entry))
            return FAIL(error,
                        "%s: the judge did not generate this file, and a generated case needs its "
                        "name; move it away",
                        path);
    }
    return true;
}

static bool replace_files(struct arena *arena, const char *staging, const char *folder,
                          const struct manifest *old, const struct manifest *fresh,
                          struct error *error)
{
    struct text text = {.arena = arena};
    text_printf(&text, "%s\n", fresh->key);
    LIST_EACH (entry, fresh->entries) {
        text_printf(&text, "%s %s\n", entry->hash, entry->name);
        if (is_as_listed(folder, entry)) continue;
        const char *staged = path_join(arena, staging, entry->name);
        if (!file_copy(staged, path_join(arena, folder, entry->name), WRITE_REPLACE, error))
            return false;
    }
    LIST_EACH (entry, old->entries)
        if (!lists(fresh, entry) && is_as_listed(folder, entry))
            unlink(path_join(arena, folder, entry->name));
    return file_write(path_join(arena, folder, GENERATED_MANIFEST_NAME),
                      bytes_of(text_string(&text)), WRITE_REPLACE, error);
}

bool manifest_install(const char *staging, const char *folder, uint64_t key, struct error *error)
{
    LOCAL_ARENA(arena);
    struct manifest fresh = {.key = str_copy(&arena, show_hash(key).text)};
    if (!list_staging(&arena, staging, &fresh, error) || !folder_make(folder, error)) return false;

    /* Another judge may be installing too. Without locks, each file is still atomic. */
    LOCAL_FD int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0) flock(lock, LOCK_EX);
    struct manifest old = read_manifest(&arena, folder);
    if (!way_is_clear(&arena, folder, &old, &fresh, error)) return false;
    file_begin_update();
    bool done = replace_files(&arena, staging, folder, &old, &fresh, error);
    file_end_update();
    return done;
}

/* Another judge may be removing it too. */
static bool remove_file(const char *path, struct error *error)
{
    if (unlink(path) == 0 || errno == ENOENT) return true;
    return FAIL_ERRNO(error, "%s: is of a group that is gone, and cannot be removed", path);
}

bool manifest_uninstall(const char *folder, struct error *error)
{
    LOCAL_ARENA(arena);
    const char *own_path = path_join(&arena, folder, GENERATED_MANIFEST_NAME);
    struct manifest manifest = read_manifest(&arena, folder);
    if (!manifest.entries.count && path_exists(own_path))
        return FAIL(error,
                    "%s: lists no files, so the numbered cases beside it are left out but not "
                    "removed; remove them, or only this file to keep them",
                    own_path);
    LIST_EACH (entry, manifest.entries) {
        const char *path = path_join(&arena, folder, entry->name);
        if (!is_as_listed(folder, entry) && path_exists(path))
            return FAIL(error,
                        "%s: was edited, and its group is no longer generated, so the numbered "
                        "cases there are left out; remove the folder, or only %s to keep them",
                        path, own_path);
    }
    LIST_EACH (entry, manifest.entries)
        if (!remove_file(path_join(&arena, folder, entry->name), error)) return false;
    if (!remove_file(own_path, error)) return false;
    rmdir(folder);
    return true;
}
