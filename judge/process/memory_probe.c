/* Pauses a program at each request for memory, and holds it against the real ceilings. */
#include "process/memory_probe.h"

#include "process/ceilings.h"
#include "process/filter.h"
#include "process/message.h"
#include "process/proc.h"

#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#ifndef SYS_mmap
#define SYS_mmap SYS_mmap2
#endif

void memory_probe_start(int socket)
{
    struct sock_filter steps[] = {
        LOAD(arch),
        IF_EQUAL(FILTER_ARCH, 0, 7),
        LOAD(nr),
        IF_EQUAL(SYS_exit_group, 4, 0),
        IF_EQUAL(SYS_mremap, 3, 0),
        IF_EQUAL(SYS_mmap, 0, 3),
        LOAD(args[3]),
        IF_ANY_BIT(MAP_FIXED, 1, 0),
        RETURN(SECCOMP_RET_USER_NOTIF),
        RETURN(SECCOMP_RET_ALLOW),
    };
    struct sock_fprog filter = {COUNT_OF(steps), steps};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    long fd =
        syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter);
    if (fd >= 0) message_send(socket, &(struct message){&fd, 1, {(int)fd}, 1});
}

int memory_probe_receive_fd(int socket)
{
    char byte;
    struct message message = {.data = &byte, .length = 1};
    return message_receive(socket, &message) ? message.fds[0] : -1;
}

/* The kernel refuses a single request for more than this, whatever the limits. */
static int64_t machine_bytes(void)
{
    struct sysinfo machine;
    if (sysinfo(&machine) != 0) return INT64_MAX;
    return ((int64_t)machine.totalram + (int64_t)machine.totalswap) * machine.mem_unit;
}

static bool passes(int64_t bytes, rlim_t ceiling)
{
    return (rlim_t)bytes > ceiling;
}

bool memory_probe_exceeds(const struct launch *launch, pid_t pid, int64_t more_bytes,
                          struct outcome *outcome)
{
    struct launch real = *launch;
    real.probes_memory = false;
    struct ceilings ceilings = ceilings_of(&real);
    struct proc_file status;
    proc_read(&status, pid, "status");
    int64_t stack = proc_value(&status, "VmStk:"), data = proc_value(&status, "VmData:");
    int64_t space =
        larger(proc_value(&status, "VmPeak:"), proc_value(&status, "VmSize:") + more_bytes);

    bool passes_ceiling = passes(stack, ceilings.stack) ||
                          passes(data + more_bytes, ceilings.data) ||
                          passes(space, ceilings.address_space);
    if (!passes_ceiling && more_bytes <= machine_bytes()) return false;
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

bool memory_probe_answer(int fd, const struct launch *launch, struct outcome *outcome)
{
    struct seccomp_notif paused = {0};
    if (ioctl(fd, SECCOMP_IOCTL_NOTIF_RECV, &paused) != 0) return false;
    if (memory_probe_exceeds(launch, (pid_t)paused.pid, bytes_asked(&paused.data), outcome))
        return true;
    struct seccomp_notif_resp go_on = {.id = paused.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ioctl(fd, SECCOMP_IOCTL_NOTIF_SEND, &go_on);
    return false;
}
