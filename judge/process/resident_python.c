/* Starts resident_python.py, and sends it runs. */
#include "process/resident_python.h"

#include "base/embed.h"
#include "base/file.h"
#include "base/folder.h"
#include "process/capture.h"
#include "process/message.h"
#include "process/slots.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>

EMBED(resident_python_script, EMBEDDED_FILE("process/resident_python.py"));

enum { PATIENCE_MS = 3000, RESIDENT_CPU_SECONDS = 3600 };

struct python_reply {
    int64_t status, cpu_us, peak_kib;
};

bool resident_python_start(struct resident_python *resident, struct worker *worker,
                           const struct launch *launch)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) return false;
    LOCAL_FD int its_end = ends[1];
    struct launch own = *launch;
    own.argv = (struct strings){0};
    for (size_t i = 0; i < launch->script_index; i++)
        strings_push(worker->arena, &own.argv, launch->argv.items[i]);
    const char *script = str_copy(worker->arena, launch->argv.items[launch->script_index]);
    strings_extend(worker->arena, &own.argv, STRINGS("-c", resident_python_script, script));
    own.argv.items[0] = str_copy(worker->arena, own.argv.items[0]);
    own.input_fd = its_end;
    own.limits.cpu_us = (int64_t)RESIDENT_CPU_SECONDS * SECOND;
    own.is_resident = true;

    struct error ignored;
    resident->socket = ends[0];
    resident->is_running = running_launch_start(worker, &own, &resident->started, &ignored);
    if (!resident->is_running) fd_close(&resident->socket);
    return resident->is_running;
}

void resident_python_stop(struct resident_python *resident)
{
    if (!resident->is_running) return;
    LOCAL_ARENA(arena);
    struct error ignored;
    struct outcome outcome;
    fd_close(&resident->socket);
    running_launch_stop(&resident->started, STOP_CANCELLED);
    running_launch_finish(&resident->started, &arena, &outcome, &ignored);
    resident->is_running = false;
}

static bool exchange(int socket, const struct message *request, struct python_reply *reply)
{
    if (!message_send(socket, request)) return false;
    if (poll(&(struct pollfd){socket, POLLIN, 0}, 1, PATIENCE_MS) <= 0) return false;
    return recv(socket, reply, sizeof *reply, 0) == sizeof *reply;
}

bool resident_python_run(struct resident_python *resident, struct arena *arena,
                         const struct launch *launch, int output_fd, struct outcome *outcome)
{
    struct error ignored;
    struct text words = {.arena = arena};
    for (size_t i = launch->script_index; i < launch->argv.count; i++)
        text_add_bytes(&words, launch->argv.items[i], strlen(launch->argv.items[i]) + 1);
    LOCAL_FD int errors_fd = fd_from_bytes((struct bytes){0}, &ignored);
    LOCAL_FD int nothing_fd = launch->input_fd < 0 ? open("/dev/null", O_RDONLY | O_CLOEXEC) : -1;
    int input_fd = launch->input_fd < 0 ? nothing_fd : launch->input_fd;
    struct message request = {words.data, words.length, {input_fd, output_fd, errors_fd}, 3};

    int64_t start_us = clock_now_us();
    struct python_reply reply;
    bool has_run =
        words.length <= MESSAGE_MAX_BYTES && exchange(resident->socket, &request, &reply);
    if (!has_run || !folder_empty(resident->started.launch.folder)) {
        resident_python_stop(resident);
        return false;
    }
    int status = (int)reply.status;
    *outcome = (struct outcome){
        .cpu_us = reply.cpu_us,
        .wall_us = clock_now_us() - start_us,
        .peak_bytes = reply.peak_kib * KIB,
        .output_bytes = fd_size(output_fd),
        .error_bytes = fd_size(errors_fd),
        .exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0,
        .signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0,
        .errors = fd_read_at(arena, errors_fd, 0, CAPTURE_HEAD_BYTES),
    };
    return true;
}
