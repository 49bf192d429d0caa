/* Writes entries with no dates or owners, through libarchive. */
#include "package/archive/zip.h"

#include "base/library.h"
#include "base/path.h"
#include "base/scratch.h"
#include "base/units.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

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

static bool zip_failure(struct archive *archive, struct error *error)
{
    const char *cause = lib.archive_error_string(archive);
    return FAIL(error, "cannot write the zip: %s", cause ? cause : "a file changed meanwhile");
}

static bool add_entry(struct archive *archive, const struct zip_entry *file, struct error *error)
{
    LOCAL_FD int from =
        file->copied ? file_open(file->copied, error) : fd_from_bytes(file->contents, error);
    if (from < 0) return false;
    int64_t size = fd_size(from);
    struct archive_entry *entry = lib.archive_entry_new();
    lib.archive_entry_set_pathname(entry, file->name);
    lib.archive_entry_set_mode(entry, AE_IFREG | (file->is_executable ? 0755 : 0644));
    lib.archive_entry_set_size(entry, size);
    bool is_added = lib.archive_write_header(archive, entry) >= ARCHIVE_WARN;
    lib.archive_entry_free(entry);
    for (int64_t at = 0; is_added && at < size; at += MIB) {
        LOCAL_ARENA(arena);
        struct bytes block = fd_read_at(&arena, from, at, MIB);
        is_added =
            lib.archive_write_data(archive, block.data, block.length) == smaller(MIB, size - at);
    }
    return is_added || zip_failure(archive, error);
}

static bool fill(struct archive *archive, const char *path, struct zip_entries entries,
                 struct error *error)
{
    lib.archive_write_set_format_zip(archive);
    if (lib.archive_write_open_filename(archive, path) != ARCHIVE_OK)
        return zip_failure(archive, error);
    LIST_EACH (entry, entries)
        if (!add_entry(archive, entry, error)) return false;
    return lib.archive_write_close(archive) == ARCHIVE_OK || zip_failure(archive, error);
}

bool zip_write(const char *path, struct zip_entries entries, enum write_mode mode,
               struct error *error)
{
    LOCAL_ARENA(arena);
    if (!library_load("libarchive.so.13", "libarchive", symbols, COUNT_OF(symbols), error))
        return false;
    const char *folder = scratch_folder(&arena, "zip", error);
    if (!folder) return false;
    const char *made = path_join(&arena, folder, "made.zip");

    /* Only in such a locale does libarchive mark the names as UTF-8. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), previous = uselocale(utf8);
    struct archive *archive = lib.archive_write_new();
    bool is_made = fill(archive, made, entries, error);
    lib.archive_write_free(archive);
    uselocale(previous);
    if (utf8) freelocale(utf8);
    return is_made && file_copy(made, path, mode, error);
}
