/* Writes an archive's entries into a temporary folder, through libarchive.
 *
 * Symbolic links are made last, in folders that already exist, so no entry is ever written
 * through one. Then each is followed, to see that it stays inside. */
#include "package/archive/unpack.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/library.h"
#include "base/path.h"
#include "base/scratch.h"

#include <archive.h>
#include <archive_entry.h>
#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define EACH_FUNCTION(X)                        \
    X(archive_read_new)                         \
    X(archive_read_support_format_zip_seekable) \
    X(archive_read_support_format_tar)          \
    X(archive_read_support_filter_gzip)         \
    X(archive_read_open_fd)                     \
    X(archive_read_next_header)                 \
    X(archive_read_data)                        \
    X(archive_read_free)                        \
    X(archive_error_string)                     \
    X(archive_entry_pathname)                   \
    X(archive_entry_size)                       \
    X(archive_entry_mode)                       \
    X(archive_entry_symlink)                    \
    X(archive_entry_hardlink)

static struct {
    EACH_FUNCTION(LIBRARY_AS_FIELD)
} lib;
static const struct library_symbol symbols[] = {EACH_FUNCTION(LIBRARY_AS_SYMBOL)};

enum { BUFFER_BYTES = 64 * 1024 };

struct link {
    const char *name, *target;
};

struct unpacking {
    struct arena *arena;
    const char *path;
    const char *folder; /* NULL while the entries are only measured */
    struct archive *archive;
    int64_t max_bytes, entries, stated_bytes, written_bytes;
    LIST(struct link) links;
    struct error *error;
};

const char *unpack_stem(struct arena *arena, const char *path)
{
    static const char *const suffixes[] = {".zip", ".kpp", ".tar.gz", ".tgz", ".tar"};
    const char *name = path_name(path);
    for (size_t i = 0, length = strlen(name); i < COUNT_OF(suffixes); i++) {
        size_t tail = strlen(suffixes[i]);
        if (length > tail && strcasecmp(name + length - tail, suffixes[i]) == 0)
            return str_copy_bytes(arena, name, length - tail);
    }
    return NULL;
}

static bool unreadable(struct unpacking *job)
{
    const char *cause = lib.archive_error_string(job->archive);
    return FAIL(job->error, "%s: cannot unpack it (%s); is it a whole .zip or .tar.gz?", job->path,
                cause ? cause : "it is damaged");
}

static bool refuse(struct unpacking *job, const char *name, const char *cause)
{
    return FAIL(job->error, "%s: its entry %.200s %s; pack the archive without it", job->path, name,
                cause);
}

static bool cannot_write(struct unpacking *job, const char *name)
{
    return FAIL_ERRNO(job->error, "%s: cannot unpack %.200s into the temporary folder", job->path,
                      name);
}

static bool too_many_entries(struct unpacking *job)
{
    return FAIL(job->error,
                "%s: has more than the limit of %d entries; unpack it yourself and name the folder",
                job->path, UNPACK_MAX_ENTRIES);
}

static bool count_bytes(struct unpacking *job, int64_t *total, int64_t more)
{
    *total += smaller(larger(more, 0), UNPACK_MAX_BYTES + 1);
    if (*total <= job->max_bytes) return true;
    return FAIL(job->error,
                "%s: unpacks to more than the limit of %s; unpack it yourself and name "
                "the folder",
                job->path, show_size(job->max_bytes).text);
}

static bool check_name(struct unpacking *job, const char *name)
{
    LOCAL_ARENA(arena);
    struct strings parts = str_split(&arena, name, "/");
    if (*name == '/' || strings_contain(parts, ".."))
        return refuse(job, name, "would leave the folder");
    if (parts.count <= FOLDER_MAX_DEPTH) return true;
    return refuse(job, name, "nests too deep");
}

/* The size that a header states may be false, so the bytes are counted again. */
static bool write_file(struct unpacking *job, const char *name, const char *path, mode_t mode)
{
    char buffer[BUFFER_BYTES];
    LOCAL_FD int fd =
        open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode & 0100 ? 0700 : 0600);
    if (fd < 0) return cannot_write(job, name);
    while (true) {
        ssize_t got = lib.archive_read_data(job->archive, buffer, sizeof buffer);
        if (!got) return true;
        if (got < 0) return unreadable(job);
        if (!count_bytes(job, &job->written_bytes, got)) return false;
        if (!fd_write_all(fd, buffer, (size_t)got)) return cannot_write(job, name);
    }
}

static bool write_entry(struct unpacking *job, struct archive_entry *entry, const char *name)
{
    LOCAL_ARENA(arena);
    const char *path = path_join(&arena, job->folder, name);
    const char *original = lib.archive_entry_hardlink(entry),
               *target = lib.archive_entry_symlink(entry);
    mode_t mode = lib.archive_entry_mode(entry);
    if (!folder_make(S_ISDIR(mode) ? path : path_folder(&arena, path), job->error))
        return cannot_write(job, name);
    if (S_ISDIR(mode)) return true;
    if (original) {
        if (!check_name(job, original)) return false;
        if (link(path_join(&arena, job->folder, original), path) == 0) return true;
        return cannot_write(job, name);
    }
    if (S_ISREG(mode)) return write_file(job, name, path, mode);
    if (!S_ISLNK(mode) || !target) return refuse(job, name, "is no file, folder or link");
    LIST_PUSH(job->arena, &job->links,
              (struct link){str_copy(job->arena, name), str_copy(job->arena, target)});
    return true;
}

static bool read_entries(struct unpacking *job)
{
    struct archive_entry *entry;
    while (true) {
        int status = lib.archive_read_next_header(job->archive, &entry);
        if (status == ARCHIVE_EOF) return true;
        bool is_read = status == ARCHIVE_OK || status == ARCHIVE_WARN;
        const char *name = is_read ? lib.archive_entry_pathname(entry) : NULL;
        if (!name) return unreadable(job);
        if (++job->entries > UNPACK_MAX_ENTRIES) return too_many_entries(job);
        if (!check_name(job, name)) return false;
        if (!count_bytes(job, &job->stated_bytes, lib.archive_entry_size(entry))) return false;
        if (job->folder && !write_entry(job, entry, name)) return false;
    }
}

/* libarchive takes seconds to read a huge index, and does not tell its length. A zip of over
 * 65,535 entries states that in its Zip64 end record; for any other file this is 0. */
static uint64_t stated_entries(struct arena *arena, int fd)
{
    enum { TAIL_BYTES = 56 + 20 + 22, COUNT_OFFSET = 32 }; /* that record, its locator, the end */
    uint64_t count = 0;
    struct bytes tail = fd_read_at(arena, fd, larger(0, fd_size(fd) - TAIL_BYTES), TAIL_BYTES);
    if (tail.length == TAIL_BYTES && str_starts_with(tail.data, "PK\6\6"))
        memcpy(&count, tail.data + COUNT_OFFSET, sizeof count);
    return le64toh(count);
}

static bool read_archive(struct unpacking *job)
{
    LOCAL_FD int fd = file_open(job->path, job->error);
    if (fd < 0) return false;
    if (stated_entries(job->arena, fd) > UNPACK_MAX_ENTRIES) return too_many_entries(job);
    job->archive = lib.archive_read_new();
    if (!job->archive) die("out of memory");
    lib.archive_read_support_format_zip_seekable(job->archive);
    lib.archive_read_support_format_tar(job->archive);
    lib.archive_read_support_filter_gzip(job->archive);
    /* In the C locale, libarchive drops the names that are not ASCII. */
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", NULL), previous = uselocale(utf8);
    bool is_read = lib.archive_read_open_fd(job->archive, fd, BUFFER_BYTES) == ARCHIVE_OK
                       ? read_entries(job)
                       : unreadable(job);
    lib.archive_read_free(job->archive);
    uselocale(previous);
    if (utf8) freelocale(utf8);
    return is_read;
}

static bool make_links(struct unpacking *job)
{
    struct arena *arena = job->arena;
    LIST_EACH (link, job->links)
        if (symlink(link->target, path_join(arena, job->folder, link->name)) != 0)
            return errno == EEXIST ? refuse(job, link->name, "is a link, and a file or folder too")
                                   : cannot_write(job, link->name);
    LIST_EACH (link, job->links) {
        const char *path = path_join(arena, job->folder, link->name);
        char real[PATH_MAX];
        if (*link->target == '/' || !realpath(path, real) || !path_below(real, job->folder))
            return refuse(job, link->name, "is a link to something outside the archive");
    }
    return true;
}

static bool write_all_but_links(struct unpacking *job)
{
    if (!library_load("libarchive.so.13", "libarchive", symbols, COUNT_OF(symbols), job->error))
        return false;
    struct unpacking survey = *job;
    survey.folder = NULL;
    /* A zip has an index, so it can be refused before a byte is written. */
    bool is_zip = str_starts_with(file_read_head(job->arena, job->path, 2).data, "PK");
    if (is_zip && !read_archive(&survey)) return false;
    return folder_make(job->folder, job->error) && read_archive(job);
}

const char *unpack(struct arena *arena, const char *path, struct error *error)
{
    const char *parent = scratch_folder(arena, "unpacked", error);
    if (!parent) return NULL;
    struct unpacking job = {arena, path, path_join(arena, parent, path_name(path)),
                            .max_bytes = UNPACK_MAX_BYTES, .error = error};
    if (!write_all_but_links(&job) || !make_links(&job)) return NULL;
    return job.folder;
}

bool unpack_without_links(const char *path, const char *folder, int64_t max_bytes,
                          struct error *error)
{
    LOCAL_ARENA(arena);
    struct unpacking job = {&arena, path, folder, .max_bytes = max_bytes, .error = error};
    return write_all_but_links(&job);
}
