/* Copies the overlays, and replaces each {{constant}} in those that are text. */
#include "tasks/constants.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/scratch.h"

#include <string.h>

static bool replace_constants(const char *path, struct substitutions constants, struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes text;
    if (!file_read(&arena, path, GIB, &text, error)) return false;
    if (strlen(text.data) < text.length || !strstr(text.data, "{{")) return true;
    LIST_EACH (constant, constants)
        text = bytes_of(str_replace(&arena, text.data, constant->old, constant->with));
    return file_write(path, text, WRITE_REPLACE, error);
}

bool constants_fill_overlays(struct arena *arena, struct source *additions, struct error *error)
{
    if (!additions->overlays || !additions->constants.count) return true;
    const char *copy = scratch_folder(arena, "include", error);
    if (!copy || !folder_copy(additions->overlays, copy, error)) return false;
    struct strings files;
    if (!folder_list_files(arena, copy, &files, error)) return false;
    LIST_EACH (file, files)
        if (!replace_constants(path_join(arena, copy, *file), additions->constants, error))
            return false;
    additions->overlays = copy;
    return true;
}
