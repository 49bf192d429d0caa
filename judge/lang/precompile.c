/* Finds the precompiled header in the cache, or notes it and makes it later. */
#include "lang/precompile.h"

#include "base/config.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/store.h"
#include "lang/cache.h"
#include "lang/compile.h"
#include "process/pool.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>

static struct arena pending_arena;
static struct strings pending_command;
static uint64_t pending_key;

/* Past blanks and comments; NULL if a comment does not end. */
static const char *first_code(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n");
        if (*at != '/') return at;
        const char *closer = at[1] == '*' ? "*/" : "\n";
        at = strstr(at + 1, closer);
        if (!at) return NULL;
        at += strlen(closer);
    }
}

/* After any other directive, the precompiled header might not mean the same. */
static bool opens_with_header(struct arena *arena, const char *path)
{
    const char *at = first_code(bytes_skip_bom(file_read_head(arena, path, 16 * KIB)).data);
    if (!at) return false;
    const char *line = str_copy_bytes(arena, at, strcspn(at, "\n"));
    return str_starts_with(str_replace(arena, line, " ", ""), "#include<bits/stdc++.h>");
}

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

const char *precompile_find(struct arena *arena, const struct toolchain *compiler,
                            struct strings flags, struct strings header_folders,
                            const char *source_path)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    if (!opens_with_header(arena, source_path)) return NULL;
    if (strstr(path_real(arena, compiler->path), "clang")) return NULL;
    LIST_EACH (searched, header_folders)
        if (may_replace_system_header(arena, *searched)) return NULL;
    uint64_t key = hash_strings(hash_string(compiler->identity, "bits/stdc++.h"), flags);
    const char *folder = cache_find(arena, key);
    if (folder || !is_enabled()) return folder;

    pthread_mutex_lock(&lock);
    if (!pending_command.count) {
        pending_key = key;
        strings_push(&pending_arena, &pending_command, compiler->path);
        LIST_EACH (flag, flags)
            strings_push(&pending_arena, &pending_command, str_copy(&pending_arena, *flag));
    }
    pthread_mutex_unlock(&lock);
    return NULL;
}

bool precompile_is_pending(void)
{
    return pending_command.count > 0;
}

/* GCC takes X.gch in place of X where it can, and X itself leads on to the real header. */
static void make_header(struct arena *arena)
{
    struct error ignored;
    const char *folder = scratch_folder(arena, "header", &ignored);
    if (!folder || !folder_make(path_join(arena, folder, "bits"), &ignored)) return;
    const char *header = path_join(arena, folder, "bits/stdc++.h");
    const char *text = "#pragma GCC system_header\n#include_next <bits/stdc++.h>\n";
    if (!file_write(header, bytes_of(text), WRITE_NEW, &ignored)) return;

    struct strings argv = pending_command, headers = {0};
    strings_extend(arena, &argv, COMPILE_LIST_HEADERS);
    strings_extend(
        arena, &argv,
        STRINGS("-c", "-x", "c++-header", header, "-o", str_format(arena, "%s.gch", header)));
    struct timespec started = cache_clock();
    struct launch launch = compile_launch(arena, argv, path_absolute(arena, "."), folder);
    struct compilation made = compile(pool_main_worker(), arena, &launch, true);
    LIST_EACH (path, made.headers)
        if (!path_below(*path, folder)) strings_push(arena, &headers, *path);
    if (made.status == BUILD_DONE) cache_store(arena, pending_key, folder, headers, started);
}

void precompile_pending(void)
{
    const char *root = store_root(&pending_arena);
    LOCAL_FD int lock = root ? open(root, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    bool is_ours = precompile_is_pending() && lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0;
    if (is_ours && !cache_find(&pending_arena, pending_key)) make_header(&pending_arena);
    store_close();
    pending_command = (struct strings){0};
    arena_release(&pending_arena);
}
