/* A keeper's loop: take a launch, start it, monitor it and reply. */
#include "process/keeper/keeper.h"

#include "base/file.h"
#include "process/guard/guard.h"
#include "process/guard/private_shm.h"
#include "process/keeper/monitor.h"
#include "process/keeper/spawn.h"
#include "process/message.h"

#include <errno.h>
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

/* Each program gets a new pipe for stderr, since the last may have shrunk or locked its own. We
 * hold both ends, so it wakes us only for data. */
static struct child spawn_with_pipe(struct arena *arena, const struct launch *launch, int errors[2])
{
    if (pipe2(errors, O_CLOEXEC) != 0 || fcntl(errors[0], F_SETFL, O_NONBLOCK) != 0)
        return (struct child){.probe_fd = -1, .error_number = errno, .failed_step = "start"};
    return spawn(arena, launch, errors[1]);
}

static bool serve_launch(struct monitor_fds *fds, struct message *request)
{
    LOCAL_ARENA(arena);
    struct launch launch = message_unpack_launch(&arena, request);
    int errors[2] = {-1, -1};
    struct child child = spawn_with_pipe(&arena, &launch, errors);
    fds->errors = errors[0];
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
    private_shm_empty();
    fd_close(&child.probe_fd);
    fd_close(&errors[0]);
    fd_close(&errors[1]);
    message_close_fds(request);
    return send_reply(fds->worker, &reply);
}

void keeper_serve(int socket, int listener)
{
    static char buffer[MESSAGE_MAX_BYTES];
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    struct monitor_fds fds = {
        .worker = socket,
        .deaths = signalfd(-1, &child_signal, SFD_CLOEXEC | SFD_NONBLOCK),
        .listener = listener,
    };

    for (bool is_open = fds.deaths >= 0; is_open;) {
        struct message request = {.data = buffer, .length = sizeof buffer};
        is_open = message_receive(socket, &request);
        bool is_late_stop = request.length == 1;
        if (is_open && !is_late_stop) is_open = serve_launch(&fds, &request);
    }
}
