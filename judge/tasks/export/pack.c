/* Writes a folder, or has a zip written. */
#include "tasks/export/pack.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "package/archive/zip.h"

#include <fcntl.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_zip(const char *path)
{
    return !strcasecmp(path_suffix(path), ".zip") || !strcasecmp(path_suffix(path), ".kpp");
}

static bool is_empty_folder(const char *path)
{
    LOCAL_ARENA(arena);
    struct strings names;
    struct error ignored;
    return path_is_folder(path) && folder_list(&arena, path, &names, &ignored) && !names.count;
}

static const char *without_last_slashes(struct arena *arena, const char *path)
{
    struct bytes text = bytes_of(path);
    while (text.length > 1 && text.data[text.length - 1] == '/') text.length--;
    return str_copy_bytes(arena, text.data, text.length);
}

bool pack_check_destination(const char *path, bool replaces, struct error *error)
{
    LOCAL_ARENA(arena);
    struct stat status;
    const char *parent = path_folder(&arena, without_last_slashes(&arena, path));
    bool is_other_archive = strings_contain(STRINGS(".tar", ".gz", ".tgz"), path_suffix(path));
    if (!*path || str_equal(path, "-") || is_other_archive)
        return FAIL(error, "-o: `%s` will not do; name a .zip or .kpp file, or a folder", path);
    if (!path_is_folder(parent)) return FAIL(error, "%s: there is no such folder; make it", parent);
    if (access(parent, W_OK) != 0) return FAIL_ERRNO(error, "%s: cannot write there", parent);
    if (lstat(path, &status) != 0) return true;
    if (is_zip(path) && path_is_file(path))
        return replaces || FAIL(error, "%s: is there already; --force replaces it", path);
    if (!is_zip(path) && is_empty_folder(path)) return true;
    return FAIL(error, "%s: is there already; remove it, or name another", path);
}

/* Nobody reads the folder before it is whole. */
static bool write_file(const struct draft_file *file, const char *folder, struct error *error)
{
    LOCAL_ARENA(arena);
    const char *path = path_join(&arena, folder, file->name);
    LOCAL_FD int from =
        file->copied ? file_open(file->copied, error) : fd_from_bytes(file->contents, error);
    if (from < 0 || !folder_make(path_folder(&arena, path), error)) return false;
    mode_t mode = file->is_executable ? 0755 : 0644;
    LOCAL_FD int to = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    return (to >= 0 && fd_copy(from, to)) || FAIL_ERRNO(error, "%s: cannot write it", path);
}

bool pack_folder(struct draft_files files, const char *folder, struct error *error)
{
    LIST_EACH (file, files)
        if (!write_file(file, folder, error)) return false;
    return true;
}

static bool deliver_folder(struct draft_files files, const char *path, struct error *error)
{
    LOCAL_ARENA(arena);
    path = path_real(&arena, without_last_slashes(&arena, path));
    const char *partial = str_format(&arena, "%s.%d.part", path, (int)getpid());
    if (mkdir(partial, 0777) != 0) return FAIL_ERRNO(error, "%s: cannot make it", partial);
    file_begin_update();
    bool is_done = pack_folder(files, partial, error);
    if (is_done && rename(partial, path) != 0)
        is_done = FAIL_ERRNO(error, "%s: cannot make it", path);
    if (!is_done) folder_remove(partial);
    file_end_update();
    return is_done;
}

bool pack_deliver(struct draft_files files, const char *top, const char *path, bool replaces,
                  struct error *error)
{
    LOCAL_ARENA(arena);
    if (!is_zip(path)) return deliver_folder(files, path, error);
    struct zip_entries entries = {0};
    LIST_EACH (file, files) {
        const char *name = top ? path_join(&arena, top, file->name) : file->name;
        LIST_PUSH(&arena, &entries,
                  (struct zip_entry){name, file->copied, file->contents, file->is_executable});
    }
    return zip_write(path, entries, replaces ? WRITE_REPLACE : WRITE_NEW, error);
}
