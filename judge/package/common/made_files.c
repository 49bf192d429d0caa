/* Writes numbered files into one temporary folder. */
#include "package/common/made_files.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"

#include <string.h>

const char *made_files_write(struct made_files *files, const char *name, struct bytes contents,
                             struct error *error)
{
    struct arena *arena = files->arena;
    if (!files->folder) {
        files->folder = scratch_folder(arena, "package", error);
        if (!files->folder) return NULL;
        strings_push(arena, &files->problem->rules.private_folders, files->folder);
    }
    const char *path = str_format(arena, "%s/%zu-%s", files->folder, ++files->count, name);
    return file_write(path, contents, WRITE_NEW, error) ? path : NULL;
}

bool made_files_add_unix_text(struct text *text, const char *path, struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes rest;
    if (!file_read(&arena, path, GIB, &rest, error)) return false;
    while (true) {
        const char *crlf = memmem(rest.data, rest.length, "\r\n", 2);
        size_t length = crlf ? (size_t)(crlf - rest.data) : rest.length;
        text_add_bytes(text, rest.data, length);
        if (!crlf) return true;
        rest = (struct bytes){crlf + 1, rest.length - length - 1};
    }
}

bool made_files_has_crlf(const char *path)
{
    LOCAL_ARENA(arena);
    struct bytes head = file_read_head(&arena, path, 64 * KIB);
    return memmem(head.data, head.length, "\r\n", 2) != NULL;
}
