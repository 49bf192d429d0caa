/* Sends messages with descriptors, and packs launches into them. */
#include "process/message.h"

#include "base/file.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

union fd_space {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(MESSAGE_MAX_FDS * sizeof(int))];
};

bool message_send(int socket, const struct message *message)
{
    union fd_space space = {0};
    struct iovec part = {message->data, message->length};
    struct msghdr header = {.msg_iov = &part, .msg_iovlen = 1};
    size_t fd_bytes = message->fd_count * sizeof(int);
    if (fd_bytes) {
        space.header.cmsg_len = CMSG_LEN(fd_bytes);
        space.header.cmsg_level = SOL_SOCKET;
        space.header.cmsg_type = SCM_RIGHTS;
        memcpy(space.bytes + CMSG_LEN(0), message->fds, fd_bytes);
        header.msg_control = &space;
        header.msg_controllen = CMSG_SPACE(fd_bytes);
    }
    while (sendmsg(socket, &header, MSG_NOSIGNAL) < 0)
        if (errno != EINTR) return false;
    return true;
}

bool message_receive(int socket, struct message *message)
{
    union fd_space space = {0};
    struct iovec part = {message->data, message->length};
    struct msghdr header = {
        .msg_iov = &part, .msg_iovlen = 1, .msg_control = &space, .msg_controllen = sizeof space};
    ssize_t length;
    do {
        length = recvmsg(socket, &header, MSG_CMSG_CLOEXEC);
    } while (length < 0 && errno == EINTR);
    if (length <= 0) return false;
    size_t fd_bytes = header.msg_controllen ? space.header.cmsg_len - CMSG_LEN(0) : 0;
    memset(message->fds, -1, sizeof message->fds);
    memcpy(message->fds, space.bytes + CMSG_LEN(0), fd_bytes);
    message->fd_count = fd_bytes / sizeof(int);
    message->length = (size_t)length;
    return true;
}

void message_close_fds(struct message *message)
{
    while (message->fd_count) fd_close(&message->fds[--message->fd_count]);
}

/* The strings follow, each with its NUL, in the order of the lists' counts. */
struct packed_launch {
    struct launch launch;
    struct confinement confinement;
};

static void pack_strings(struct text *packed, struct strings strings)
{
    LIST_EACH (string, strings) text_add_bytes(packed, *string, strlen(*string) + 1);
}

static struct strings unpack_strings(struct arena *arena, const char **at, size_t count)
{
    struct strings strings = {NEW_ARRAY(arena, const char *, count + 1), count, count};
    for (size_t i = 0; i < count; *at += strlen(*at) + 1) strings.items[i++] = *at;
    return strings;
}

struct message message_pack_launch(struct arena *arena, const struct launch *launch)
{
    struct packed_launch head = {.launch = *launch};
    if (launch->confinement) head.confinement = *launch->confinement;

    struct text packed = {.arena = arena};
    text_add_bytes(&packed, (const char *)&head, sizeof head);
    pack_strings(&packed, STRINGS(launch->folder));
    pack_strings(&packed, launch->argv);
    pack_strings(&packed, launch->environment);
    pack_strings(&packed, launch->opened_fifos);
    pack_strings(&packed, head.confinement.shared);
    pack_strings(&packed, head.confinement.readable);
    pack_strings(&packed, head.confinement.hidden);

    struct message message = {packed.data, packed.length, {launch->output_fd}, 1};
    if (launch->input_fd >= 0) message.fds[message.fd_count++] = launch->input_fd;
    if (launch->error_fd >= 0) message.fds[message.fd_count++] = launch->error_fd;
    return message;
}

struct launch message_unpack_launch(struct arena *arena, const struct message *message)
{
    struct packed_launch *head =
        memcpy(NEW(arena, struct packed_launch), message->data, sizeof *head);
    struct launch launch = head->launch;
    struct confinement *confinement = &head->confinement;

    const char *at = (const char *)message->data + sizeof *head;
    launch.folder = unpack_strings(arena, &at, 1).items[0];
    launch.argv = unpack_strings(arena, &at, launch.argv.count);
    launch.environment = unpack_strings(arena, &at, launch.environment.count);
    launch.opened_fifos = unpack_strings(arena, &at, launch.opened_fifos.count);
    confinement->shared = unpack_strings(arena, &at, confinement->shared.count);
    confinement->readable = unpack_strings(arena, &at, confinement->readable.count);
    confinement->hidden = unpack_strings(arena, &at, confinement->hidden.count);
    if (launch.confinement) launch.confinement = confinement;

    const int *fd = message->fds;
    launch.output_fd = *fd++;
    if (launch.input_fd >= 0) launch.input_fd = *fd++;
    if (launch.error_fd >= 0) launch.error_fd = *fd;
    return launch;
}
