/* Lists, walks, makes, copies and removes folders. */
#include "base/folder.h"

#include "base/file.h"
#include "base/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static struct dirent *next_entry(DIR *stream)
{
    struct dirent *entry;
    do entry = readdir(stream);
    while (entry && (str_equal(entry->d_name, ".") || str_equal(entry->d_name, "..")));
    return entry;
}

static int compare_names(const void *a, const void *b)
{
    return str_compare_natural(*(const char *const *)a, *(const char *const *)b);
}

bool folder_list(struct arena *arena, const char *folder, struct strings *names,
                 struct error *error)
{
    *names = (struct strings){0};
    DIR *stream = opendir(folder);
    if (!stream) return FAIL_ERRNO(error, "%s: cannot list it", folder);
    for (struct dirent *entry; (entry = next_entry(stream));)
        strings_push(arena, names, str_copy(arena, entry->d_name));
    closedir(stream);
    LIST_SORT(names, compare_names);
    return true;
}

static bool too_many(const char *folder, struct error *error)
{
    return FAIL(error, "%s: holds more than %d files; name a smaller folder", folder,
                FOLDER_MAX_ENTRIES);
}

static enum entry_kind kind_of(DIR *stream, const struct dirent *entry)
{
    struct stat status = {.st_mode = DTTOIF((mode_t)entry->d_type)};
    bool needs_stat = entry->d_type == DT_LNK || entry->d_type == DT_UNKNOWN;
    if (needs_stat && fstatat(dirfd(stream), entry->d_name, &status, 0) != 0) return ENTRY_OTHER;
    if (S_ISDIR(status.st_mode)) return ENTRY_FOLDER;
    return S_ISREG(status.st_mode) ? ENTRY_FILE : ENTRY_OTHER;
}

bool folder_read(struct arena *arena, const char *folder, struct folder_entries *entries,
                 struct error *error)
{
    *entries = (struct folder_entries){0};
    DIR *stream = opendir(folder);
    if (!stream) return FAIL_ERRNO(error, "%s: cannot list it", folder);
    while (entries->count <= FOLDER_MAX_ENTRIES) {
        const struct dirent *found = next_entry(stream);
        if (!found) break;
        struct folder_entry entry = {str_copy(arena, found->d_name), kind_of(stream, found)};
        LIST_PUSH(arena, entries, entry);
    }
    closedir(stream);
    if (entries->count > FOLDER_MAX_ENTRIES) return too_many(folder, error);
    return true;
}

struct walker {
    struct arena *arena;
    const struct folder_walk *walk;
    struct strings *files;
    size_t entries;
    struct stat trail[FOLDER_MAX_DEPTH]; /* in a search, the root and the folders down from it */
};

static bool check_depth(const struct folder_walk *walk, int depth, struct error *error)
{
    if (walk->purpose == WALK_SEARCH && depth >= FOLDER_MAX_DEPTH)
        return FAIL(error, "%s: folders nest more than %d deep; name a smaller folder", walk->root,
                    FOLDER_MAX_DEPTH);
    if (depth > FOLDER_MAX_DEPTH)
        return FAIL(error,
                    "%s: folders nest more than %d deep; does a link lead back to its parent?",
                    walk->root, FOLDER_MAX_DEPTH);
    return true;
}

static bool leads_back(struct walker *walker, const char *folder, int depth)
{
    struct stat *here = &walker->trail[depth];
    if (stat(folder, here) != 0) return false;
    for (const struct stat *above = walker->trail; above < here; above++)
        if (above->st_ino == here->st_ino && above->st_dev == here->st_dev) return true;
    return false;
}

static int compare_entries(const void *a, const void *b)
{
    const struct folder_entry *x = a, *y = b;
    return str_compare_natural(x->name, y->name);
}

static bool walk_folder(struct walker *walker, const char *below, int depth, struct error *error)
{
    const struct folder_walk *walk = walker->walk;
    bool is_search = walk->purpose == WALK_SEARCH;
    const char *folder = depth ? path_join(walker->arena, walk->root, below) : walk->root;
    if (!check_depth(walk, depth, error)) return false;
    if (is_search && leads_back(walker, folder, depth)) return true;

    struct folder_entries entries;
    if (!folder_read(walker->arena, folder, &entries, error)) return false;
    walker->entries += entries.count;
    if (walker->entries > FOLDER_MAX_ENTRIES) return too_many(walk->root, error);
    if (!is_search) LIST_SORT(&entries, compare_entries);

    LIST_EACH (entry, entries) {
        if (walk->is_left_out(entry->name)) continue;
        const char *relative = path_join(walker->arena, below, entry->name);
        if (entry->kind == ENTRY_FOLDER) {
            if (!walk_folder(walker, relative, depth + 1, error)) return false;
        } else if (entry->kind == ENTRY_FILE || is_search) {
            strings_push(walker->arena, walker->files, relative);
        }
    }
    return true;
}

bool folder_add_files(struct arena *arena, const struct folder_walk *walk, const char *below,
                      struct strings *files, struct error *error)
{
    struct walker walker = {.arena = arena, .walk = walk, .files = files, .entries = files->count};
    if (str_equal(below, ".")) return walk_folder(&walker, below, 0, error);
    stat(walk->root, &walker.trail[0]);
    return walk_folder(&walker, below, 1, error);
}

static bool is_hidden(const char *name)
{
    return *name == '.';
}

bool folder_list_files(struct arena *arena, const char *folder, struct strings *files,
                       struct error *error)
{
    struct folder_walk walk = {.root = folder, .purpose = WALK_WHOLE, .is_left_out = is_hidden};
    *files = (struct strings){0};
    return folder_add_files(arena, &walk, ".", files, error);
}

bool folder_make(const char *folder, struct error *error)
{
    if (path_is_folder(folder)) return true;
    LOCAL_ARENA(arena);
    const char *parent = path_folder(&arena, folder);
    if (!str_equal(parent, folder) && !folder_make(parent, error)) return false;
    if (mkdir(folder, 0777) == 0 || (errno == EEXIST && path_is_folder(folder))) return true;
    return FAIL_ERRNO(error, "%s: cannot make the folder", folder);
}

bool folder_copy(const char *from, const char *to, struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings files;
    if (!folder_list_files(&arena, from, &files, error) || !folder_make(to, error)) return false;
    LIST_EACH (file, files) {
        const char *copy = path_join(&arena, to, *file);
        if (!folder_make(path_folder(&arena, copy), error)) return false;
        if (!file_copy(path_join(&arena, from, *file), copy, WRITE_REPLACE, error)) return false;
    }
    return true;
}

static DIR *open_for_removal(int parent, const char *name)
{
    int fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd < 0 && errno == EACCES && fchmodat(parent, name, 0700, 0) == 0)
        fd = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    return fd < 0 ? NULL : fdopendir(fd);
}

static bool remove_entry(int folder, const char *name)
{
    if (unlinkat(folder, name, 0) == 0) return true;
    if (errno == EACCES && fchmod(folder, 0700) == 0 && unlinkat(folder, name, 0) == 0) return true;
    return unlinkat(folder, name, AT_REMOVEDIR) == 0;
}

/* Empties a subfolder by moving up what cannot be removed at once, so that no tree is too deep
 * for the stack or for the supply of descriptors. Returns how many entries went. */
static size_t flatten(int top, const char *name)
{
    DIR *stream = open_for_removal(top, name);
    if (!stream) return 0;
    size_t gone = 0;
    for (struct dirent *entry; (entry = next_entry(stream));) {
        char hoisted[32];
        snprintf(hoisted, sizeof hoisted, ".hoisted-%llu", (unsigned long long)entry->d_ino);
        gone += remove_entry(dirfd(stream), entry->d_name) ||
                (errno == ENOTEMPTY && fchmodat(dirfd(stream), entry->d_name, 0700, 0) == 0 &&
                 renameat(dirfd(stream), entry->d_name, top, hoisted) == 0);
    }
    closedir(stream);
    return gone;
}

bool folder_empty(const char *folder)
{
    DIR *stream = open_for_removal(AT_FDCWD, folder);
    if (!stream) return false;
    size_t seen, gone;
    do {
        seen = gone = 0;
        for (struct dirent *entry; (entry = next_entry(stream)); seen++)
            gone += remove_entry(dirfd(stream), entry->d_name)
                        ? 1
                        : flatten(dirfd(stream), entry->d_name);
        if (gone) rewinddir(stream);
    } while (gone);
    closedir(stream);
    return seen == 0;
}

bool folder_remove(const char *folder)
{
    return folder_empty(folder) && rmdir(folder) == 0;
}
