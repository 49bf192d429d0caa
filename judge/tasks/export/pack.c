/* Writes a folder, or a zip with no dates or owners through libarchive. */
#include "tasks/export/pack.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/library.h"
#include "base/path.h"
#include "base/scratch.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define EACH_FUNCTION(X)            \
    X(archive_write_new)            \
    X(archive_write_set_format_zip) \
    X(archive_write_open_filename)  \
    X(archive_write_header)         \
    X(archive_write_data)           \
    X(archive_write_close)          \
    X(archive_write_free)           \
    X(archive_error_string)         \
    X(archive_entry_new)            \
    X(archive_entry_free)           \
    X(archive_entry_set_pathname)   \
    X(archive_entry_set_mode)       \
    X(archive_entry_set_size)

static struct {
    EACH_FUNCTION(LIBRARY_AS_FIELD)
} lib;
static const struct library_symbol symbols[] = {EACH_FUNCTION(LIBRARY_AS_SYMBOL)};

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

static int open_contents(const struct draft_file *file, struct error *error)
{
    return file->copied ? file_open(file->copied, error) : fd_from_bytes(file->contents, error);
}

static mode_t mode_of(const struct draft_file *file)
{
    return file->is_executable ? 0755 : 0644;
}

/* Nobody reads the folder before it is whole. */
static bool write_file(const struct draft_file *file, const char *folder, struct error *error)
{
    LOCAL_ARENA(arena);
    const char *path = path_join(&arena, folder, file->name);
    LOCAL_FD int from = open_contents(file, error);
    if (from < 0 || !folder_make(path_folder(&arena, path), error)) return false;
    LOCAL_FD int to = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode_of(file));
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

static bool zip_failure(struct archive *archive, struct error *error)
{
    const char *cause = lib.archive_error_string(archive);
    return FAIL(error, "cannot write the zip: %s", cause ? cause : "a file changed meanwhile");
}

static bool add_entry(struct archive *archive, const struct draft_file *file, const char *top,
                      struct error *error)
{
    LOCAL_ARENA(arena);
    LOCAL_FD int from = open_contents(file, error);
    if (from < 0) return false;
    int64_t size = fd_size(from);
    struct archive_entry *entry = lib.archive_entry_new();
    lib.archive_entry_set_pathname(entry, top ? path_join(&arena, top, file->name) : file->name);
    lib.archive_entry_set_mode(entry, S_IFREG | mode_of(file));
    lib.archive_entry_set_size(entry, size);
    bool is_added = lib.archive_write_header(archive, entry) >= ARCHIVE_WARN;
    lib.archive_entry_free(entry);
    for (int64_t at = 0; is_added && at < size; at += MIB) {
        LOCAL_ARENA(block_arena);
        struct bytes block = fd_read_at(&block_arena, from, at, MIB);
        is_added =
            lib.archive_write_data(archive, block.data, block.length) == smaller(MIB, size - at);
    }
    return is_added || zip_failure(archive, error);
}

static bool fill_zip(struct archive *archive, struct draft_files files, const char *top,
                     const char *path, struct error *error)
{
    lib.archive_write_set_format_zip(archive);
    if (lib.archive_write_open_filename(archive, path) != ARCHIVE_OK)
        return zip_failure(archive, error);
    LIST_EACH (file, files)
        if (!add_entry(archive, file, top, error)) return false;
    return lib.archive_write_close(archive) == ARCHIVE_OK || zip_failure(archive, error);
}

bool pack_deliver(struct draft_files files, const char *top, const char *path, bool replaces,
                  struct error *error)
{
    LOCAL_ARENA(arena);
    if (!is_zip(path)) return deliver_folder(files, path, error);
    if (!library_load("libarchive.so.13", "libarchive", symbols, COUNT_OF(symbols), error))
        return false;
    const char *folder = scratch_folder(&arena, "zip", error);
    if (!folder) return false;
    const char *made = path_join(&arena, folder, "package.zip");
    struct archive *archive = lib.archive_write_new();
    bool is_made = fill_zip(archive, files, top, made, error);
    lib.archive_write_free(archive);
    return is_made && file_copy(made, path, replaces ? WRITE_REPLACE : WRITE_NEW, error);
}
