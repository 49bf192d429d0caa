/* Finds a precompiled header in the cache, or notes it and makes it later. */
#include "lang/reuse/precompile.h"

#include "base/config.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/store.h"
#include "lang/reuse/cache.h"
#include "lang/reuse/precompile_header.h"

#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>

enum { MAX_PENDING = 3 }; /* the plain, the checked and the debug build */

static struct {
    pthread_mutex_t lock;
    struct arena arena;
    const char *source_path;
    LIST(struct header_request) requests;
} pending = {.lock = PTHREAD_MUTEX_INITIALIZER};

static bool is_enabled(void)
{
    const char *refusal = getenv("JUDGE_NO_PRECOMPILE");
    if (refusal && *refusal) return false;
    return config_wants_precompile();
}

/* It was made from the system's headers, and would hide any of the user's that replace those. */
static bool may_replace_system_header(struct arena *arena, const char *folder)
{
    struct folder_entries entries = {0};
    struct error ignored;
    folder_read(arena, folder, &entries, &ignored);
    LIST_EACH (entry, entries) {
        const char *name = entry->name;
        if (strings_contain(STRINGS("bits", "ext", "debug", "sys", "pstl"), name)) return true;
        if (*name != '.' && path_exists(path_join(arena, "/usr/include", name))) return true;
        bool is_named_like_vector = !name[strspn(name, "abcdefghijklmnopqrstuvwxyz_")];
        if (entry->kind == ENTRY_FILE && is_named_like_vector) return true;
    }
    return false;
}

static struct strings copy_strings(struct arena *arena, struct strings strings)
{
    struct strings copy = {0};
    LIST_EACH (string, strings) strings_push(arena, &copy, str_copy(arena, *string));
    return copy;
}

/* One source a call, or judging a hundred would keep the machine busy long after. */
static bool has_room_for(const char *source_path, uint64_t key)
{
    LIST_EACH (request, pending.requests)
        if (request->key == key) return false;
    if (!pending.requests.count) return true;
    return pending.requests.count < MAX_PENDING && str_equal(source_path, pending.source_path);
}

static void make_later(const char *source_path, const struct header_request *request)
{
    pthread_mutex_lock(&pending.lock);
    if (has_room_for(source_path, request->key)) {
        struct arena *arena = &pending.arena;
        const struct opening *opening = &request->opening;
        struct header_request copy = {
            request->key,
            copy_strings(arena, request->command),
            {str_copy(arena, opening->text), str_copy(arena, opening->last_header),
             copy_strings(arena, opening->macros)},
        };
        pending.source_path = str_copy(arena, source_path);
        LIST_PUSH(arena, &pending.requests, copy);
    }
    pthread_mutex_unlock(&pending.lock);
}

const char *precompile_find(struct arena *arena, const struct toolchain *compiler,
                            struct strings flags, struct strings header_folders,
                            const char *source_path)
{
    if (strstr(path_real(arena, compiler->path), "clang")) return NULL;
    LIST_EACH (searched, header_folders)
        if (may_replace_system_header(arena, *searched)) return NULL;
    struct header_request request = {0};
    strings_push(arena, &request.command, compiler->path);
    strings_extend(arena, &request.command, flags);

    /* The longest is wanted. Until it is there, a shorter one serves. */
    struct openings openings = openings_read(arena, source_path, header_folders);
    bool may_ask = is_enabled();
    for (size_t i = openings.count; i-- > 0;) {
        request.opening = openings.items[i];
        request.key = hash_strings(hash_string(compiler->identity, request.opening.text), flags);
        const char *folder = cache_find(arena, request.key);
        if (folder) {
            const char *header = path_join(arena, folder, request.opening.last_header);
            if (path_is_file(header)) return header;
        } else if (may_ask) {
            make_later(source_path, &request);
            may_ask = false;
        }
    }
    return NULL;
}

bool precompile_is_pending(void)
{
    return pending.requests.count > 0;
}

void precompile_now(void)
{
    struct arena *arena = &pending.arena;
    const char *root = store_root(arena);
    LOCAL_FD int lock = root ? open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    bool is_ours = precompile_is_pending() && lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0;
    LIST_EACH (request, pending.requests)
        if (is_ours && !cache_find(arena, request->key)) precompile_header(arena, request);
    memset(&pending.requests, 0, sizeof pending.requests);
    arena_release(arena);
}

void precompile_pending(void)
{
    precompile_now();
    store_close();
}
