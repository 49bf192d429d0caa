/* Hashes bytes, strings, files and folders. */
#include "base/hash.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Before 0.8, XXH3 was declared only on request, and its values were not yet fixed. */
#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>
#if XXH_VERSION_NUMBER < 800
#pragma message "xxHash is older than 0.8, so hashes will differ from those of other machines"
#endif

/* Files are hashed a block at a time, so stored hashes depend on this size. */
enum { BLOCK_BYTES = 64 * 1024 };

uint64_t hash_bytes(uint64_t hash, const void *data, size_t length)
{
    return XXH3_64bits_withSeed(data, length, hash);
}

uint64_t hash_string(uint64_t hash, const char *string)
{
    return hash_bytes(hash, string, string ? strlen(string) + 1 : 0);
}

uint64_t hash_strings(uint64_t hash, struct strings strings)
{
    LIST_EACH (string, strings) hash = hash_string(hash, *string);
    return hash_string(hash, NULL);
}

bool hash_fd(uint64_t *hash, int fd)
{
    char block[BLOCK_BYTES];
    ssize_t got = BLOCK_BYTES;
    for (off_t offset = 0; got == BLOCK_BYTES; offset += got) {
        got = pread(fd, block, sizeof block, offset);
        if (got < 0) return false;
        *hash = hash_bytes(*hash, block, (size_t)got);
    }
    return true;
}

static bool hash_file(uint64_t *hash, const char *path, struct error *error)
{
    LOCAL_FD int fd = file_open(path, error);
    if (fd < 0) return false;
    return hash_fd(hash, fd) || FAIL_ERRNO(error, "%s: cannot read it", path);
}

bool hash_path(uint64_t *hash, const char *path, struct error *error)
{
    if (!path_is_folder(path)) return hash_file(hash, path, error);
    LOCAL_ARENA(arena);
    struct strings files;
    if (!folder_list_files(&arena, path, &files, error)) return false;
    LIST_EACH (file, files) {
        *hash = hash_string(*hash, *file);
        if (!hash_file(hash, path_join(&arena, path, *file), error)) return false;
    }
    return true;
}

struct figure show_hash(uint64_t hash)
{
    struct figure figure;
    snprintf(figure.text, sizeof figure.text, "%016" PRIx64, hash);
    return figure;
}
