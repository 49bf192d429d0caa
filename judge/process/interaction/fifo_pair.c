/* Makes FIFOs, and opens them in ways that never wait. */
#include "process/interaction/fifo_pair.h"

#include "base/file.h"
#include "base/path.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PIPE_BYTES = 64 * 1024 };

static bool make_fifo(const char *path, ino_t *inode, struct error *error)
{
    struct stat status;
    if (mkfifo(path, 0600) != 0 || stat(path, &status) != 0)
        return FAIL_ERRNO(error, "%s: cannot make a FIFO (TMPDIR chooses where)", path);
    *inode = status.st_ino;
    return true;
}

bool fifo_pair_make(struct arena *arena, const char *folder, size_t index, bool as_streams,
                    struct fifo_pair *pair, struct error *error)
{
    *pair = (struct fifo_pair){
        .to_process = path_join(arena, folder, str_format(arena, "manager_to_%zu", index)),
        .to_manager = path_join(arena, folder, str_format(arena, "%zu_to_manager", index)),
        .stdin_fd = -1,
        .stdout_fd = -1,
        .kept_fd = -1,
    };
    if (!make_fifo(pair->to_process, &pair->inodes[0], error)) return false;
    if (!make_fifo(pair->to_manager, &pair->inodes[1], error)) return false;
    if (!as_streams) return true;

    pair->stdin_fd = open(pair->to_process, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    pair->kept_fd = open(pair->to_manager, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (pair->kept_fd >= 0) pair->stdout_fd = open(pair->to_manager, O_WRONLY | O_CLOEXEC);
    if (pair->stdin_fd >= 0 && pair->stdout_fd >= 0) return true;
    return FAIL_ERRNO(error, "%s: cannot open a FIFO", folder);
}

void fifo_pair_close(struct fifo_pair *pair)
{
    fd_close(&pair->stdin_fd);
    fd_close(&pair->stdout_fd);
    fd_close(&pair->kept_fd);
}

/* `tee` takes nothing out, and tells a silent writer (EAGAIN) from none (0). */
static bool has_silent_writer(int fd)
{
    int spare[2];
    if (pipe2(spare, O_CLOEXEC) != 0) return false;
    bool has_writer = tee(fd, spare[1], 1, SPLICE_F_NONBLOCK) < 0 && errno == EAGAIN;
    close(spare[0]);
    close(spare[1]);
    return has_writer;
}

bool fifo_pair_is_joined(const struct fifo_pair *pair)
{
    bool wrote_or_left = poll(&(struct pollfd){pair->stdin_fd, POLLIN, 0}, 1, 0) > 0;
    if (!wrote_or_left && !has_silent_writer(pair->stdin_fd)) return false;
    return fcntl(pair->stdin_fd, F_SETFL, 0) == 0;
}

/* To be both reader and writer for a moment ends any wait to open it. */
static void knock(const char *path)
{
    int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    fd_close(&fd);
}

static void release(const struct fifo_pair *pair, int unread_fd)
{
    char dropped[PIPE_BYTES];
    knock(pair->to_process);
    knock(pair->to_manager);
    if (unread_fd < 0 || fcntl(unread_fd, F_SETFL, O_NONBLOCK) != 0) return;
    while (read(unread_fd, dropped, sizeof dropped) < 0 && errno == EINTR) continue;
}

void fifo_pair_release_manager(const struct fifo_pair *pair)
{
    release(pair, pair->stdin_fd);
}

void fifo_pair_release_process(const struct fifo_pair *pair)
{
    release(pair, pair->kept_fd);
}

void fifo_pair_release_stdin(const struct fifo_pair *pair)
{
    if (pair->stdin_fd >= 0) knock(pair->to_process);
}
