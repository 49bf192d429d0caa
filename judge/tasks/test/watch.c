/* What decides that something changed is a stamp of the watched paths. inotify only says
 * when to take one. It watches folders, because editors save by renaming a new file over the old.
 */
#include "tasks/test/watch.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/keyboard.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/terminal.h"

#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    QUIET_MS = 50,    /* a save may take several steps */
    RECHECK_MS = 500, /* network and Windows drives send no events */
};

static bool is_editor_clutter(const char *name)
{
    return *name == '.' || *name == '#' || str_ends_with(name, "~");
}

static uint64_t hash_names(uint64_t hash, const char *folder)
{
    LOCAL_ARENA(arena);
    struct strings names;
    struct error ignored;
    folder_list(&arena, folder, &names, &ignored);
    LIST_EACH (name, names)
        if (!is_editor_clutter(*name)) hash = hash_string(hash, *name);
    return hash;
}

static int64_t nanoseconds(struct timespec time)
{
    return time.tv_sec * INT64_C(1000000000) + time.tv_nsec;
}

static uint64_t stamp_of(struct strings paths)
{
    uint64_t hash = 0;
    LIST_EACH (path, paths) {
        struct stat status = {0};
        stat(*path, &status);
        int64_t marks[] = {(int64_t)status.st_ino, status.st_size, nanoseconds(status.st_ctim)};
        hash = S_ISDIR(status.st_mode) ? hash_names(hash, *path)
                                       : hash_bytes(hash, marks, sizeof marks);
    }
    return hash;
}

/* By the clock that stamps files. */
static int64_t file_clock_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return nanoseconds(now);
}

static bool touched_since(struct strings paths, int64_t start_ns)
{
    struct stat status;
    LIST_EACH (path, paths)
        if (stat(*path, &status) == 0 && nanoseconds(status.st_ctim) >= start_ns) return true;
    return false;
}

/* Whichever format reads it. Other XML may be the round's own report. */
static bool is_settings_file(const char *name)
{
    return str_equal(name, "problem.xml") ||
           strings_contain(STRINGS(".yaml", ".yml", ".ini", ".cdf", ".prob"), path_suffix(name));
}

static void add_settings_files(struct arena *arena, struct strings *paths, const char *folder)
{
    struct strings names;
    struct error ignored;
    if (!folder_list(arena, folder, &names, &ignored)) return;
    LIST_EACH (name, names)
        if (is_settings_file(*name)) strings_push(arena, paths, path_join(arena, folder, *name));
}

/* A copy of each path that outlasts a round, with the settings files of the folders. */
static struct strings paths_to_watch(struct arena *arena, struct strings named)
{
    struct strings paths = {0}, folders = {0};
    LIST_EACH (path, named) {
        if (scratch_root() && path_below(*path, scratch_root())) continue;
        if (!path_is_folder(*path))
            strings_push(arena, &paths, str_copy(arena, *path));
        else if (!strings_contain(folders, *path))
            strings_push(arena, &folders, str_copy(arena, *path));
    }
    LIST_EACH (folder, folders) add_settings_files(arena, &paths, *folder);
    strings_extend(arena, &paths, folders);
    return paths;
}

static void subscribe(int events, struct strings paths)
{
    const uint32_t mask = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB;
    LOCAL_ARENA(arena);
    LIST_EACH (path, paths) {
        const char *real = path_real(&arena, *path);
        inotify_add_watch(events, path_is_folder(real) ? real : path_folder(&arena, real), mask);
    }
}

static void say_waiting(const struct watcher *watcher)
{
    LOCAL_ARENA(arena);
    if (keyboard_is_present())
        keyboard_prompt(str_format(&arena, "waiting for a change; %s", watcher->keys_help));
    else
        notice("waiting for a change; Ctrl-C ends");
}

enum wait_ending {
    WAIT_CHANGED,
    WAIT_CHANGED_BY_KEY, /* what the key's command printed is to stay on the screen */
    WAIT_QUIT,
};

static enum wait_ending wait_for_change(const struct watcher *watcher, struct strings operands,
                                        int events, struct strings paths, uint64_t seen)
{
    char discarded[4096];
    say_waiting(watcher);
    subscribe(events, paths);
    while (stamp_of(paths) == seen) {
        int key = keyboard_await(events, RECHECK_MS);
        if (key == 'r') break;
        if (key == 'q' || key == KEY_END) return WAIT_QUIT;
        if (watcher->on_key(key, operands)) {
            if (stamp_of(paths) != seen) return WAIT_CHANGED_BY_KEY;
            say_waiting(watcher);
        }
        while (read(events, discarded, sizeof discarded) > 0) continue;
    }
    return WAIT_CHANGED;
}

static uint64_t wait_for_rest(struct strings paths)
{
    uint64_t before, after = stamp_of(paths);
    do {
        poll(NULL, 0, QUIET_MS);
        before = after;
        after = stamp_of(paths);
    } while (after != before);
    return after;
}

enum exit_status watch(struct arena *arena, const struct watcher *watcher, struct strings operands)
{
    LOCAL_FD int events = inotify_init1(IN_CLOEXEC | IN_NONBLOCK);
    struct strings paths = {0}, last_sound = {0};
    enum wait_ending ending = WAIT_CHANGED;
    for (uint64_t seen = 0;; seen = wait_for_rest(paths)) {
        LOCAL_ARENA(round);
        struct strings watched = {0};
        bool clears = paths.count && ending != WAIT_CHANGED_BY_KEY;
        if (clears && terminal_is_rich(stderr)) fputs("\033[H\033[2J", stderr);
        int64_t start_ns = file_clock_ns();
        enum exit_status status = watcher->once(&round, operands, &watched);
        if (!watched.count && !paths.count) return status;

        /* A round that ended early has not named the file that will mend it. */
        strings_extend(&round, &watched, status == EXIT_FAULT ? last_sound : operands);
        if (hash_strings(0, paths_to_watch(&round, watched)) != hash_strings(0, paths)) {
            /* No stamp of these is older than the round, so their times must tell. */
            paths = paths_to_watch(arena, watched);
            seen = stamp_of(paths);
            if (touched_since(paths, start_ns)) seen = ~seen;
        }
        if (status != EXIT_FAULT || !last_sound.count) last_sound = paths;
        ending = wait_for_change(watcher, operands, events, paths, seen);
        keyboard_release();
        if (ending == WAIT_QUIT) return status;
    }
}
