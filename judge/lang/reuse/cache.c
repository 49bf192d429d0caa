/* Finds, checks and publishes the entries of the build cache. */
#include "lang/reuse/cache.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/store.h"
#include "base/store_limit.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum { HASH_DIGITS = 16 };
#define MANIFEST_MAX_BYTES (4 * MIB)

static const char *builds_folder(struct arena *arena)
{
    const char *root = store_root(arena);
    return root ? path_join(arena, root, "builds") : NULL;
}

uint64_t cache_stamp_of_status(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    const int64_t facts[] = {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec};
    return hash_bytes(0, facts, sizeof facts);
}

/* "STAMP PATH". The hundreds of system headers are too many to read on every run. */
static const char *dependency_line(struct arena *arena, const char *path)
{
    struct error ignored;
    uint64_t stamp = 0;
    if (path_below(path, "/usr/include") || path_below(path, "/usr/lib"))
        stamp = cache_stamp_of_status(path);
    else
        hash_path(&stamp, path, &ignored);
    return str_format(arena, "%s %s", show_hash(stamp).text, path);
}

static bool still_holds(struct arena *arena, const char *line)
{
    return strlen(line) > HASH_DIGITS &&
           str_equal(line, dependency_line(arena, line + HASH_DIGITS + 1));
}

const char *cache_find(struct arena *arena, uint64_t key)
{
    LOCAL_ARENA(scratch);
    const char *builds = builds_folder(&scratch);
    if (!builds) return NULL;
    store_limit_hold(path_folder(&scratch, builds), key);
    const char *path = path_join(&scratch, builds, show_hash(key).text);
    struct bytes manifest = file_read_head(&scratch, path, MANIFEST_MAX_BYTES);
    struct strings lines = str_split(&scratch, manifest.data, "\n");
    if (lines.count < 2 || strlen(lines.items[0]) != HASH_DIGITS) return NULL;
    if (!str_equal(lines.items[0], show_hash(hash_string(key, manifest.data + HASH_DIGITS)).text))
        return NULL;
    for (size_t i = 1; i < lines.count; i++)
        if (!still_holds(&scratch, lines.items[i])) return NULL;

    const char *folder = str_copy(arena, lines.items[1] + HASH_DIGITS + 1);
    if (!path_below(folder, builds)) return NULL; /* the cache was copied from elsewhere */
    utimensat(AT_FDCWD, path, NULL, 0);
    utimensat(AT_FDCWD, folder, NULL, 0);
    return folder;
}

/* Since Linux 6.13 a file's stamp can be ahead of the coarse clock, so a new file is asked. */
struct timespec cache_clock(void)
{
    struct stat status;
    LOCAL_FD int fd = memfd_create("clock", MFD_CLOEXEC);
    if (fd >= 0 && fstat(fd, &status) == 0) return status.st_ctim;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return now;
}

static bool changed_since(const char *path, struct timespec time)
{
    struct stat status;
    if (stat(path, &status) != 0) return false;
    struct timespec changed = status.st_ctim;
    if (changed.tv_sec != time.tv_sec) return changed.tv_sec > time.tv_sec;
    return changed.tv_nsec > time.tv_nsec;
}

static bool publish(struct arena *arena, uint64_t key, const char *folder, const char *home,
                    const char *dependency_lines)
{
    struct error ignored;
    bool is_moved = rename(folder, home) == 0;
    if (is_moved || folder_copy(folder, home, &ignored)) {
        const char *body =
            str_format(arena, "\n%s\n%s\n", dependency_line(arena, home), dependency_lines);
        const char *manifest =
            str_format(arena, "%s%s", show_hash(hash_string(key, body)).text, body);
        const char *path = path_join(arena, path_folder(arena, home), show_hash(key).text);
        if (file_write(path, bytes_of(manifest), WRITE_REPLACE, &ignored) || is_moved) return true;
    }
    folder_remove(home);
    return false;
}

const char *cache_store(struct arena *arena, uint64_t key, const char *folder,
                        struct strings dependencies, struct timespec started)
{
    LOCAL_ARENA(scratch);
    struct error ignored;
    struct text lines = {.arena = &scratch};
    LIST_EACH (path, dependencies) {
        text_line(&lines, "%s", dependency_line(&scratch, *path));
        if (changed_since(*path, started) || strchr(*path, '\n')) return folder;
    }
    const char *builds = builds_folder(&scratch);
    if (!builds || !folder_make(builds, &ignored)) return folder;
    const char *root = path_folder(&scratch, builds);
    store_limit_hold(root, key);

    const char *home =
        str_format(arena, "%s/%s-%s", path_real(&scratch, builds), show_hash(key).text,
                   show_hash(hash_string((uint64_t)clock_now_us(), folder)).text);
    file_begin_update();
    bool is_stored = publish(&scratch, key, folder, home, text_string(&lines));
    file_end_update();
    if (!is_stored) return folder;
    store_limit_expect(home);
    store_limit_expect(path_join(&scratch, builds, show_hash(key).text));
    store_limit_enforce(root);
    return home;
}
