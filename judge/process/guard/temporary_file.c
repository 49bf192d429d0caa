/* Opens an unnamed file for a paused program, and hands it over. */
#include "process/guard/temporary_file.h"

#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

/* Of Linux 5.9, and so too new for some headers. */
struct added_fd {
    uint64_t id;
    uint32_t flags, our_fd, their_fd, their_flags;
};
#define ADD_FD _IOW('!', 3, struct added_fd)

/* With O_EXCL such a file can never get a name, so it does not matter which folder it is in. */
void temporary_file_add_steps(struct filter *filter)
{
    filter_add(filter, IF_EQUAL(SYS_openat, 0, 5));
    filter_add(filter, LOAD(args[2]));
    filter_add(filter, IF_ANY_BIT(O_TMPFILE & ~O_DIRECTORY, 0, 2));
    filter_add(filter, IF_ANY_BIT(O_EXCL, 0, 1));
    filter_add(filter, RETURN(SECCOMP_RET_USER_NOTIF));
    filter_add(filter, RETURN(SECCOMP_RET_ALLOW));
}

bool temporary_file_is_asked(const struct seccomp_notif *paused)
{
    return paused->data.nr == SYS_openat;
}

void temporary_file_answer(int listener, const struct seccomp_notif *paused, const char *folder)
{
    /* Without O_EXCL, or the keeper's own filter would pause it for good. */
    LOCAL_FD int fd = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    struct error ignored;
    if (fd < 0) fd = fd_from_bytes((struct bytes){0}, &ignored);
    struct added_fd addition = {
        .id = paused->id,
        .our_fd = (uint32_t)fd,
        .their_flags = (uint32_t)(paused->data.args[2] & O_CLOEXEC),
    };
    int their_fd = ioctl(listener, ADD_FD, &addition);
    struct seccomp_notif_resp answer = {.id = paused->id};
    if (their_fd >= 0)
        answer.val = their_fd;
    else
        answer.error = -EOPNOTSUPP;
    ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
}
