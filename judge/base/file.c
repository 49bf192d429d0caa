/* Reads files within limits, and writes them atomically. */
#include "base/file.h"

#include "base/path.h"
#include "base/units.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static pthread_rwlock_t update_lock = PTHREAD_RWLOCK_INITIALIZER;

void file_begin_update(void)
{
    pthread_rwlock_rdlock(&update_lock);
}

void file_end_update(void)
{
    pthread_rwlock_unlock(&update_lock);
}

void file_freeze_updates(void)
{
    pthread_rwlock_wrlock(&update_lock);
}

void fd_close(int *fd)
{
    int cause = errno;
    if (*fd >= 0) close(*fd);
    *fd = -1;
    errno = cause;
}

int64_t fd_size(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 ? status.st_size : -1;
}

bool fd_write_all(int fd, const void *data, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(fd, (const char *)data + done, length - done);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) done += (size_t)written;
    }
    return true;
}

struct bytes fd_read_at(struct arena *arena, int fd, int64_t offset, size_t max_bytes)
{
    size_t left = (size_t)larger(fd_size(fd) - offset, 0);
    size_t wanted = left < max_bytes ? left : max_bytes, length = 0;
    char *data = NEW_ARRAY(arena, char, wanted + 1);
    while (length < wanted) {
        ssize_t got = pread(fd, data + length, wanted - length, offset + (int64_t)length);
        if (got <= 0) break;
        length += (size_t)got;
    }
    return (struct bytes){data, length};
}

bool fd_copy(int from, int to)
{
    char buffer[64 * 1024];
    for (off_t offset = 0;;) {
        ssize_t got = pread(from, buffer, sizeof buffer, offset);
        if (got <= 0) return got == 0;
        if (!fd_write_all(to, buffer, (size_t)got)) return false;
        offset += got;
    }
}

int fd_from_bytes(struct bytes contents, struct error *error)
{
    int fd = memfd_create("judge", MFD_CLOEXEC);
    bool is_filled = fd >= 0 && fd_write_all(fd, contents.data, contents.length);
    if (is_filled && lseek(fd, 0, SEEK_SET) == 0) return fd;
    error_set_errno(error, "cannot make a file in memory");
    fd_close(&fd);
    return -1;
}

/* Opening a pipe would wait for a writer, so blocking is turned on only afterwards. */
static bool open_without_waiting(const char *path, int *fd, struct stat *status)
{
    *fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    if (*fd < 0 || fstat(*fd, status) != 0) return false;
    return fcntl(*fd, F_SETFL, 0) == 0;
}

int file_open(const char *path, struct error *error)
{
    struct stat status;
    int fd;
    if (!open_without_waiting(path, &fd, &status))
        error_set_errno(error, "%s: cannot read it", path);
    else if (!S_ISREG(status.st_mode))
        error_set(error, "%s: is %s, where a file is needed", path,
                  S_ISDIR(status.st_mode) ? "a folder" : "a pipe or device");
    else
        return fd;
    fd_close(&fd);
    return -1;
}

bool file_read(struct arena *arena, const char *path, int64_t max_bytes, struct bytes *contents,
               struct error *error)
{
    LOCAL_FD int fd = file_open(path, error);
    if (fd < 0) return false;
    int64_t size = fd_size(fd);
    if (size > max_bytes)
        return FAIL(error, "%s: is %s, and the limit for such a file is %s", path,
                    show_size(size).text, show_size(max_bytes).text);
    *contents = fd_read_at(arena, fd, 0, (size_t)size);
    return (int64_t)contents->length == size || FAIL(error, "%s: cannot read all of it", path);
}

struct bytes file_read_head(struct arena *arena, const char *path, size_t max_bytes)
{
    struct error ignored;
    LOCAL_FD int fd = file_open(path, &ignored);
    return fd_read_at(arena, fd, 0, max_bytes);
}

/* What to write: the file `fd` if it is open, else `bytes`. */
struct contents {
    struct bytes bytes;
    int fd;
    mode_t permissions;
};

static bool write_contents(int fd, const struct contents *contents)
{
    if (contents->fd >= 0) return fd_copy(contents->fd, fd);
    return fd_write_all(fd, contents->bytes.data, contents->bytes.length);
}

static bool fill(const char *path, int flags, const struct contents *contents)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC | flags, contents->permissions);
    if (fd < 0) return false;
    if (write_contents(fd, contents)) return close(fd) == 0;
    fd_close(&fd);
    return false;
}

/* The file gets its name only when it is whole, so SIGKILL leaves no part of it behind. */
static bool fill_unnamed(struct arena *arena, const char *path, const struct contents *contents)
{
    int flags = O_TMPFILE | O_WRONLY | O_CLOEXEC;
    LOCAL_FD int fd = open(path_folder(arena, path), flags, contents->permissions);
    if (fd < 0 || !write_contents(fd, contents)) return false;
    const char *unnamed = str_format(arena, "/proc/self/fd/%d", fd);
    return linkat(AT_FDCWD, unnamed, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

static bool move_into_place(const char *temporary, const char *path, enum write_mode mode)
{
    enum { WITHOUT_REPLACING = 1 }; /* RENAME_NOREPLACE; musl has neither it nor renameat2 */
    if (mode == WRITE_REPLACE) return rename(temporary, path) == 0;
    if (syscall(SYS_renameat2, AT_FDCWD, temporary, AT_FDCWD, path, WITHOUT_REPLACING) == 0)
        return true;
    /* Network and Windows file systems lack that flag. */
    if (errno == EEXIST || link(temporary, path) != 0) return false;
    return unlink(temporary) == 0;
}

static bool write_by_renaming(struct arena *arena, const char *path,
                              const struct contents *contents, enum write_mode mode)
{
    static atomic_uint serial;
    const char *temporary = str_format(arena, "%s/.judge-%d-%lld-%u", path_folder(arena, path),
                                       getpid(), (long long)clock_now_us(), serial++);
    bool is_filled = fill_unnamed(arena, temporary, contents);
    if (!is_filled) is_filled = fill(temporary, O_CREAT | O_EXCL, contents);
    if (is_filled && move_into_place(temporary, path, mode)) return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

static bool write_atomically(const char *path, const struct contents *contents,
                             enum write_mode mode, struct error *error)
{
    bool exists = path_exists(path);
    bool is_device_or_pipe = mode == WRITE_REPLACE && exists && !path_is_file(path);
    if (is_device_or_pipe)
        return fill(path, 0, contents) || FAIL_ERRNO(error, "%s: cannot write it", path);

    LOCAL_ARENA(arena);
    const char *target = mode == WRITE_REPLACE ? path_real(&arena, path) : path;
    file_begin_update();
    bool done = !exists && fill_unnamed(&arena, target, contents);
    if (!done) done = write_by_renaming(&arena, target, contents, mode);
    file_end_update();
    return done || FAIL_ERRNO(error, "%s: cannot write it", path);
}

bool file_write(const char *path, struct bytes contents, enum write_mode mode, struct error *error)
{
    return write_atomically(path, &(struct contents){contents, -1, 0666}, mode, error);
}

bool file_write_from(const char *path, int from, enum write_mode mode, struct error *error)
{
    return write_atomically(path, &(struct contents){.fd = from, .permissions = 0666}, mode, error);
}

bool file_copy(const char *from, const char *to, enum write_mode mode, struct error *error)
{
    LOCAL_FD int fd = file_open(from, error);
    if (fd < 0) return false;
    /* By its mode, since access() denies execution on a file system that is mounted noexec. */
    struct stat status;
    bool is_executable = fstat(fd, &status) == 0 && (status.st_mode & 0111);
    struct contents contents = {.fd = fd, .permissions = is_executable ? 0777 : 0666};
    return write_atomically(to, &contents, mode, error);
}

struct bytes bytes_skip_bom(struct bytes text)
{
    bool has_bom = text.length >= 3 && memcmp(text.data, "\xef\xbb\xbf", 3) == 0;
    return has_bom ? (struct bytes){text.data + 3, text.length - 3} : text;
}

struct bytes bytes_of(const char *string)
{
    return (struct bytes){string, strlen(string)};
}

size_t bytes_count_lines(struct bytes text)
{
    size_t lines = text.length && text.data[text.length - 1] != '\n';
    for (size_t i = 0; i < text.length; i++) lines += text.data[i] == '\n';
    return lines;
}
