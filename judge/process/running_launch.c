/* Sends a launch to a keeper, and takes its reply. */
#include "process/running_launch.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "process/capture.h"
#include "process/ceilings.h"
#include "process/fork_server.h"
#include "process/message.h"
#include "process/slots.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

static pthread_rwlock_t machine_lock = PTHREAD_RWLOCK_INITIALIZER;
static pthread_mutex_t machine_queue = PTHREAD_MUTEX_INITIALIZER;

void running_launches_begin(bool alone)
{
    /* The queue keeps a stream of ordinary runs from starving one that must be alone. */
    pthread_mutex_lock(&machine_queue);
    if (alone)
        pthread_rwlock_wrlock(&machine_lock);
    else
        pthread_rwlock_rdlock(&machine_lock);
    pthread_mutex_unlock(&machine_queue);
}

void running_launches_end(void)
{
    pthread_rwlock_unlock(&machine_lock);
}

static bool lose_keeper(struct running_launch *running, struct error *error)
{
    fork_server_halt_if_interrupted();
    fd_close(&running->keeper->socket);
    return FAIL(error, "the process that watched %s was killed", running->launch.argv.items[0]);
}

bool running_launch_start(struct worker *worker, const struct launch *launch,
                          struct running_launch *running, struct error *error)
{
    struct slot *slot = slot_for(worker, launch, error);
    if (!slot) return false;
    struct keeper *keeper = slot_keeper(worker->arena, slot, launch, error);
    if (!keeper) return false;
    *running = (struct running_launch){*launch, keeper, keeper->pid, keeper->socket};
    struct launch *whole = &running->launch;
    bool replaces_output = launch->output_fd < 0 || launch->has_partner;
    if (replaces_output && !slot_empty_output(slot, error)) return false;
    if (launch->output_fd < 0) whole->output_fd = slot->output_fd;
    if (!whole->folder) whole->folder = keeper->folder;

    LOCAL_ARENA(arena);
    LIST_EACH (file, launch->working_files) {
        const char *copy = path_join(&arena, whole->folder, path_name(*file));
        if (!file_copy(*file, copy, WRITE_REPLACE, error)) return false;
    }
    struct message request = message_pack_launch(&arena, whole);
    if (request.length > MESSAGE_MAX_BYTES)
        return FAIL(error, "the command line of %s is longer than %s", launch->argv.items[0],
                    show_size(MESSAGE_MAX_BYTES).text);
    if (!message_send(keeper->socket, &request)) return lose_keeper(running, error);
    return true;
}

void running_launch_stop(const struct running_launch *running, enum stop_reason reason)
{
    unsigned char order = (unsigned char)reason;
    send(running->socket, &order, 1, MSG_NOSIGNAL);
}

/* What cannot be cleaned is left for the fork server, so that no run sees another's files. */
static void clean_folder(struct running_launch *running)
{
    struct keeper *keeper = running->keeper;
    bool could_change_mode = running->launch.is_solution && !running->launch.confinement;
    if (could_change_mode) chmod(keeper->folder, 0700);
    if (!folder_empty(keeper->folder)) keeper->folder = NULL;
}

static bool fail_to_start(const struct running_launch *running, const struct reply *reply,
                          struct error *error)
{
    const char *program = running->launch.argv.items[0];
    struct statvfs disk;
    if (statvfs(program, &disk) == 0 && (disk.f_flag & ST_NOEXEC))
        return FAIL(error,
                    "cannot run %s: its file system is mounted noexec; builds go under "
                    "XDG_CACHE_HOME, so set that to a folder on another",
                    program);
    errno = reply->error_number;
    return FAIL_ERRNO(error, "cannot %s %s", reply->failed_step, program);
}

bool running_launch_finish(struct running_launch *running, struct arena *arena,
                           struct outcome *outcome, struct error *error)
{
    struct {
        struct reply reply;
        char errors[sizeof(struct capture)];
    } received;
    struct message message = {.data = &received, .length = sizeof received};
    if (!message_receive(running->socket, &message)) return lose_keeper(running, error);

    if (running->launch.folder == running->keeper->folder) clean_folder(running);
    if (received.reply.error_number) return fail_to_start(running, &received.reply, error);
    *outcome = received.reply.outcome;
    outcome->errors.data = str_copy_bytes(arena, received.errors, outcome->errors.length);
    return ceilings_were_fair(&running->launch, outcome, error);
}
