/* Holds the store's entries, tallies their size, and removes the oldest. */
#include "base/store_limit.h"

#include "base/config.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { DAY_SECONDS = 24 * 60 * 60, KEY_DIGITS = 16, BLOCK_BYTES = 512 };

/* The kernel searches a file's locks one by one, so past this many a judge holds all the store. */
enum { MAX_SINGLE_HOLDS = 1000 };

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static int holds_fd = -1;
static size_t hold_count;
static struct arena expected_arena;
static struct strings expected;
static bool has_grown;

struct entry {
    const char *path;
    int64_t bytes;
    struct timespec used;
};

struct entries {
    struct entry *items;
    size_t count, capacity;
};

struct tally {
    int64_t bytes, surveyed_at;
};

static struct flock byte_of(uint64_t key, short type)
{
    off_t offset = (off_t)(key >> (66 - 8 * sizeof(off_t)));
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = offset, .l_len = 1};
}

static int open_in(const char *root, const char *name, int access)
{
    LOCAL_ARENA(arena);
    return open(path_join(&arena, root, name), access | O_CREAT | O_CLOEXEC, 0666);
}

void store_limit_hold(const char *root, uint64_t key)
{
    pthread_mutex_lock(&mutex);
    if (holds_fd < 0) holds_fd = open_in(root, "holds", O_RDONLY);
    if (holds_fd >= 0) {
        struct flock range = byte_of(key, F_RDLCK);
        if (++hold_count > MAX_SINGLE_HOLDS) range.l_start = range.l_len = 0;
        while (fcntl(holds_fd, F_OFD_SETLKW, &range) != 0 && errno == EINTR) continue;
    }
    pthread_mutex_unlock(&mutex);
}

void store_limit_release(void)
{
    pthread_mutex_lock(&mutex);
    fd_close(&holds_fd);
    hold_count = 0;
    pthread_mutex_unlock(&mutex);
}

void store_limit_expect(const char *path)
{
    pthread_mutex_lock(&mutex);
    strings_push(&expected_arena, &expected, str_copy(&expected_arena, path));
    pthread_mutex_unlock(&mutex);
}

/* On the disk, with all that is below it. */
static int64_t bytes_at(const char *path, int depth)
{
    LOCAL_ARENA(arena);
    struct stat status;
    if (lstat(path, &status) != 0) return 0;
    int64_t bytes = larger(status.st_size, (int64_t)status.st_blocks * BLOCK_BYTES);
    if (!S_ISDIR(status.st_mode) || depth == FOLDER_MAX_DEPTH) return bytes;

    struct folder_entries entries = {0};
    struct error ignored;
    folder_read(&arena, path, &entries, &ignored);
    LIST_EACH (entry, entries) bytes += bytes_at(path_join(&arena, path, entry->name), depth + 1);
    return bytes;
}

/* Those that have not come yet stay expected. */
static int64_t take_arrivals(void)
{
    int64_t bytes = 0;
    size_t waiting = 0;
    LIST_EACH (path, expected) {
        if (path_exists(*path))
            bytes += bytes_at(*path, 0);
        else
            expected.items[waiting++] = *path;
    }
    expected.count = waiting;
    return bytes;
}

static void add_entries(struct arena *arena, const char *folder, struct entries *entries)
{
    struct folder_entries names = {0};
    struct error ignored;
    folder_read(arena, folder, &names, &ignored);
    LIST_EACH (name, names) {
        const char *path = path_join(arena, folder, name->name);
        struct stat status;
        if (lstat(path, &status) != 0) continue;
        LIST_PUSH(arena, entries, (struct entry){path, bytes_at(path, 0), status.st_mtim});
    }
}

static int compare_use(const void *a, const void *b)
{
    struct timespec first = ((const struct entry *)a)->used;
    struct timespec second = ((const struct entry *)b)->used;
    if (first.tv_sec != second.tv_sec) return first.tv_sec < second.tv_sec ? -1 : 1;
    return (first.tv_nsec > second.tv_nsec) - (first.tv_nsec < second.tv_nsec);
}

/* Oldest first. submit/ is left out, since its files are the user's to pick up. */
static struct entries list_entries(struct arena *arena, const char *root)
{
    struct entries entries = {0};
    struct folder_entries kinds = {0};
    struct error ignored;
    folder_read(arena, root, &kinds, &ignored);
    LIST_EACH (kind, kinds)
        if (kind->kind == ENTRY_FOLDER && !str_equal(kind->name, "submit"))
            add_entries(arena, path_join(arena, root, kind->name), &entries);
    LIST_SORT(&entries, compare_use);
    return entries;
}

static bool is_idle_for(const struct entry *entry, int days)
{
    return time(NULL) - entry->used.tv_sec > (time_t)days * DAY_SECONDS;
}

static bool remove_path(const char *path)
{
    return unlink(path) == 0 || folder_remove(path);
}

static bool remove_unless_held(int holds, const struct entry *entry)
{
    const char *name = path_name(entry->path);
    /* A name with no key is that of a file which is being written, or was left half written. */
    if (strspn(name, "0123456789abcdef") != KEY_DIGITS)
        return is_idle_for(entry, 1) && remove_path(entry->path);

    struct flock range = byte_of(strtoull(name, NULL, 16), F_WRLCK);
    bool is_locked = fcntl(holds, F_OFD_SETLK, &range) == 0;
    /* On a file system with no locks, only age says that nobody uses it. */
    bool is_held = !is_locked && (errno == EAGAIN || errno == EACCES || !is_idle_for(entry, 1));
    if (is_held) return false;
    bool is_removed = remove_path(entry->path);
    range.l_type = F_UNLCK;
    fcntl(holds, F_OFD_SETLK, &range);
    return is_removed;
}

/* Returns the bytes that are left. A full store is cut by a tenth more, so that surveys are few. */
static int64_t survey(const char *root, int64_t max_bytes)
{
    LOCAL_ARENA(arena);
    LOCAL_FD int holds = open_in(root, "holds", O_RDWR);
    struct entries entries = list_entries(&arena, root);
    int64_t bytes = 0;
    LIST_EACH (entry, entries) bytes += entry->bytes;
    int64_t goal = bytes > max_bytes ? max_bytes - max_bytes / 10 : max_bytes;
    LIST_EACH (entry, entries) {
        if (bytes <= goal && !is_idle_for(entry, STORE_MAX_IDLE_DAYS)) break;
        if (remove_unless_held(holds, entry)) bytes -= entry->bytes;
    }
    return bytes;
}

void store_limit_remove_idle(const char *root, const char *folder)
{
    LOCAL_ARENA(arena);
    LOCAL_FD int holds = open_in(root, "holds", O_RDWR);
    struct entries entries = {0};
    add_entries(&arena, folder, &entries);
    LIST_EACH (entry, entries)
        if (is_idle_for(entry, STORE_MAX_IDLE_DAYS)) remove_unless_held(holds, entry);
}

static bool needs_survey(struct tally tally, int64_t max_bytes)
{
    int64_t now = time(NULL);
    if (tally.surveyed_at > now || tally.surveyed_at < now - DAY_SECONDS) return true;
    return tally.bytes < 0 || tally.bytes > max_bytes;
}

static void update_tally(const char *root, int64_t added_bytes)
{
    LOCAL_FD int fd = open_in(root, "size", O_RDWR);
    if (fd < 0) return;
    flock(fd, LOCK_EX);
    struct tally tally;
    if (pread(fd, &tally, sizeof tally, 0) != (ssize_t)sizeof tally) tally = (struct tally){0};
    tally.bytes = smaller(tally.bytes, INT64_MAX - added_bytes) + added_bytes;
    int64_t max_bytes = config_cache_bytes();
    if (needs_survey(tally, max_bytes)) tally = (struct tally){survey(root, max_bytes), time(NULL)};
    fd_write_all(fd, &tally, sizeof tally);
}

void store_limit_enforce(const char *root)
{
    pthread_mutex_lock(&mutex);
    int64_t added_bytes = take_arrivals();
    has_grown |= added_bytes > 0;
    /* What was held at the last survey may be free by now. */
    bool is_due = added_bytes > 0 || (has_grown && holds_fd < 0);
    if (root && is_due) update_tally(root, added_bytes);
    pthread_mutex_unlock(&mutex);
}
