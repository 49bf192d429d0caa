/* Writes entries with no dates or owners, through libarchive. */
#include "package/archive/zip.h"

#include "base/library.h"

#include <archive.h>
#include <archive_entry.h>
#include <locale.h>

#define EACH_FUNCTION(X)                     \
    X(archive_write_new)                     \
    X(archive_write_set_format_zip)          \
    X(archive_write_set_bytes_in_last_block) \
    X(archive_write_open)                    \
    X(archive_write_header)                  \
    X(archive_write_data)                    \
    X(archive_write_close)                   \
    X(archive_write_free)                    \
    X(archive_error_string)                  \
    X(archive_entry_new)                     \
    X(archive_entry_free)                    \
    X(archive_entry_set_pathname)            \
    X(archive_entry_set_mode)                \
    X(archive_entry_set_size)
#define AS_FIELD(function) LIBRARY_FIELD(function);
#define AS_SYMBOL(function) {#function, &lib.function},

static struct {
    EACH_FUNCTION(AS_FIELD)
} lib;
static const struct library_symbol symbols[] = {EACH_FUNCTION(AS_SYMBOL)};

static la_ssize_t add_bytes(struct archive *archive, void *out, const void *data, size_t length)
{
    (void)archive;
    text_add_bytes(out, data, length);
    return (la_ssize_t)length;
}

static bool add_entry(struct archive *archive, const struct zip_entry *file)
{
    struct archive_entry *entry = lib.archive_entry_new();
    lib.archive_entry_set_pathname(entry, file->name);
    lib.archive_entry_set_mode(entry, AE_IFREG | 0644);
    lib.archive_entry_set_size(entry, (la_int64_t)file->contents.length);
    bool is_begun = lib.archive_write_header(archive, entry) >= ARCHIVE_WARN;
    lib.archive_entry_free(entry);
    if (!is_begun) return false;
    return lib.archive_write_data(archive, file->contents.data, file->contents.length) >= 0;
}

static bool fill(struct archive *archive, struct text *out, struct zip_entries entries)
{
    lib.archive_write_set_format_zip(archive);
    lib.archive_write_set_bytes_in_last_block(archive, 1);
    if (lib.archive_write_open(archive, out, NULL, add_bytes, NULL) != ARCHIVE_OK) return false;
    LIST_EACH (entry, entries)
        if (!add_entry(archive, entry)) return false;
    return lib.archive_write_close(archive) == ARCHIVE_OK;
}

bool zip_write(struct text *out, struct zip_entries entries, struct error *error)
{
    if (!library_load("libarchive.so.13", "libarchive", symbols, COUNT_OF(symbols), error))
        return false;
    /* Only in such a locale does libarchive mark the names as UTF-8. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), previous = uselocale(utf8);
    struct archive *archive = lib.archive_write_new();
    bool is_written = fill(archive, out, entries);
    if (!is_written) error_set(error, "cannot write a zip: %s", lib.archive_error_string(archive));
    lib.archive_write_free(archive);
    uselocale(previous);
    if (utf8) freelocale(utf8);
    return is_written;
}
