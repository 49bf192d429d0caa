/* A keeper's loop: take a launch, start it, monitor it and reply. */
#include "process/keeper.h"

#include "base/file.h"
#include "process/guard.h"
#include "process/message.h"
#include "process/monitor.h"
#include "process/spawn.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

static bool send_reply(int socket, struct reply *reply)
{
    struct bytes errors = reply->outcome.errors;
    struct iovec parts[] = {{reply, sizeof *reply}, {(void *)errors.data, errors.length}};
    struct msghdr header = {.msg_iov = parts, .msg_iovlen = COUNT_OF(parts)};
    return sendmsg(socket, &header, MSG_NOSIGNAL) >= 0;
}

static bool serve_launch(const struct monitor_fds *fds, int error_sink, struct message *request)
{
    LOCAL_ARENA(arena);
    struct launch launch = message_unpack_launch(&arena, request);
    struct child child = spawn(&arena, &launch, error_sink);
    if (launch.has_partner) { /* who must see the end if the program closes its stdout */
        fd_close(&request->fds[0]);
        launch.output_fd = -1;
    }
    struct reply reply = {.error_number = child.error_number};
    if (child.error_number)
        snprintf(reply.failed_step, sizeof reply.failed_step, "%s", child.failed_step);
    else
        reply.outcome = monitor_child(fds, &launch, &child);
    guard_release_rules();
    fd_close(&child.probe_fd);
    message_close_fds(request);
    return send_reply(fds->worker, &reply);
}

void keeper_serve(int socket)
{
    static char buffer[MESSAGE_MAX_BYTES];
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    /* One pipe takes every program's stderr; as it never closes, it wakes us only for data. */
    int errors[2];
    if (pipe2(errors, O_CLOEXEC) != 0 || fcntl(errors[0], F_SETFL, O_NONBLOCK) != 0) return;
    struct monitor_fds fds = {
        .worker = socket,
        .deaths = signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK),
        .errors = errors[0],
    };

    for (bool is_open = fds.deaths >= 0; is_open;) {
        struct message request = {.data = buffer, .length = sizeof buffer};
        is_open = message_receive(socket, &request);
        bool is_late_stop = request.length == 1;
        if (is_open && !is_late_stop) is_open = serve_launch(&fds, errors[1], &request);
    }
}
