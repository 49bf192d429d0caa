/* Pauses a program at each request for memory, and holds it against the real ceilings. */
#include "process/keeper/memory_probe.h"

#include "process/ceilings.h"
#include "process/guard/temporary_file.h"
#include "process/message.h"
#include "process/proc.h"

#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifndef SYS_mmap
#define SYS_mmap SYS_mmap2
#endif

#ifndef SECCOMP_USER_NOTIF_FLAG_CONTINUE
#define SECCOMP_USER_NOTIF_FLAG_CONTINUE 1
#endif

static struct ceilings real_ceilings(const struct launch *launch)
{
    struct launch real = *launch;
    real.probes_memory = false;
    return ceilings_of(&real);
}

static void load_native_call(struct filter *filter)
{
    filter_add(filter, LOAD(arch));
    filter_add(filter, IF_EQUAL(FILTER_ARCH, 1, 0));
    filter_add(filter, RETURN(SECCOMP_RET_ALLOW));
    filter_add(filter, LOAD(nr));
}

/* Returns the listener, or -1. */
static int pause_at_requests(void)
{
    struct filter filter = {0};
    load_native_call(&filter);
    temporary_file_add_steps(&filter);
    filter_add(&filter, IF_EQUAL(SYS_exit_group, 4, 0));
    filter_add(&filter, IF_EQUAL(SYS_mremap, 3, 0));
    filter_add(&filter, IF_EQUAL(SYS_mmap, 0, 3));
    filter_add(&filter, LOAD(args[3]));
    filter_add(&filter, IF_ANY_BIT(MAP_FIXED, 1, 0));
    filter_add(&filter, RETURN(SECCOMP_RET_USER_NOTIF));
    filter_add(&filter, RETURN(SECCOMP_RET_ALLOW));
    return filter_install(&filter, SECCOMP_FILTER_FLAG_NEW_LISTENER);
}

/* A filter compares 32 bits at a time. */
static void kill_at_size(struct filter *filter, int call, struct sock_filter load_high,
                         struct sock_filter load_low, uint64_t bytes)
{
    filter_add(filter, IF_EQUAL(call, 0, 7));
    filter_add(filter, load_high);
    filter_add(filter, IF_AT_LEAST((bytes >> 32) + 1, 3, 0));
    filter_add(filter, IF_EQUAL(bytes >> 32, 0, 3));
    filter_add(filter, load_low);
    filter_add(filter, IF_AT_LEAST(bytes, 0, 1));
    filter_add(filter, RETURN(SECCOMP_RET_KILL_PROCESS));
    filter_add(filter, RETURN(SECCOMP_RET_ALLOW));
}

static void kill_at_hopeless_requests(const struct launch *launch)
{
    struct ceilings ceilings = real_ceilings(launch);
    uint64_t bytes =
        ceilings.address_space < ceilings.data ? ceilings.address_space : ceilings.data;
    struct filter filter = {0};
    load_native_call(&filter);
    kill_at_size(&filter, SYS_mmap, LOAD_HIGH_HALF(args[1]), LOAD(args[1]), bytes);
    kill_at_size(&filter, SYS_mremap, LOAD_HIGH_HALF(args[2]), LOAD(args[2]), bytes);
    filter_add(&filter, RETURN(SECCOMP_RET_ALLOW));
    filter_install(&filter, 0);
}

void memory_probe_start(const struct launch *launch, int socket)
{
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    int fd = pause_at_requests();
    if (fd >= 0)
        message_send(socket, &(struct message){&fd, 1, {fd}, 1});
    else
        kill_at_hopeless_requests(launch);
}

int memory_probe_receive_fd(int socket)
{
    char byte;
    struct message message = {.data = &byte, .length = 1};
    return message_receive(socket, &message) ? message.fds[0] : -1;
}

static bool passes(int64_t bytes, rlim_t ceiling)
{
    return (rlim_t)bytes > ceiling;
}

bool memory_probe_exceeds(const struct launch *launch, pid_t pid, int64_t more_bytes,
                          struct outcome *outcome)
{
    struct ceilings ceilings = real_ceilings(launch);
    struct proc_file status;
    proc_read(&status, pid, "status");
    int64_t stack = proc_value(&status, "VmStk:"), data = proc_value(&status, "VmData:");
    int64_t space =
        larger(proc_value(&status, "VmPeak:"), proc_value(&status, "VmSize:") + more_bytes);

    bool passes_ceiling = passes(stack, ceilings.stack) ||
                          passes(data + more_bytes, ceilings.data) ||
                          passes(space, ceilings.address_space);
    if (!passes_ceiling) return false;
    outcome->shortage = SHORTAGE_GROWTH;
    outcome->shortage_bytes = space;
    int64_t large = launch->limits.memory_bytes / 4;
    if (more_bytes > large) {
        outcome->shortage = SHORTAGE_REQUEST;
        outcome->shortage_bytes = more_bytes;
    } else if (stack > 2 * large) {
        outcome->shortage = SHORTAGE_STACK;
    }
    return true;
}

static int64_t bytes_asked(const struct seccomp_data *call)
{
    uint64_t bytes = call->nr == SYS_mmap ? call->args[1] : 0;
    if (call->nr == SYS_mremap && call->args[2] > call->args[1])
        bytes = call->args[2] - call->args[1];
    return bytes < INT64_MAX / 2 ? (int64_t)bytes : INT64_MAX / 2;
}

bool memory_probe_answer(int fd, const struct seccomp_notif *paused, const struct launch *launch,
                         struct outcome *outcome)
{
    if (memory_probe_exceeds(launch, (pid_t)paused->pid, bytes_asked(&paused->data), outcome))
        return true;
    struct seccomp_notif_resp go_on = {.id = paused->id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ioctl(fd, SECCOMP_IOCTL_NOTIF_SEND, &go_on);
    return false;
}
