/* The seccomp filter of guarded solutions. */
#include "process/guard/guard.h"

#include "process/guard/filter.h"
#include "process/guard/temporary_file.h"

#include <errno.h>
#include <linux/capability.h>
#include <linux/fs.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Too new for some headers; the numbers are the same on every architecture. */
enum {
    CALL_PIDFD_SEND_SIGNAL = 424,
    CALL_IO_URING_SETUP = 425,
    CALL_PIDFD_GETFD = 438,
    CALL_FCHMODAT2 = 452,
    CALL_SETXATTRAT = 463,
    CALL_REMOVEXATTRAT = 466,
    CALL_FILE_SETATTR = 469,
    ADVICE_PAGE_OUT = 21,
    FIRST_X32_CALL = 0x40000000,
};

#define REFUSE RETURN(SECCOMP_RET_ERRNO | EPERM)
#define PRETEND RETURN(SECCOMP_RET_ERRNO) /* it succeeds, and does nothing */
#define ALLOW RETURN(SECCOMP_RET_ALLOW)

// clang-format off
static const int refused_calls[] = {
#if FILTER_ARCH
    /* The network, and io_uring, which opens sockets without these calls. */
    SYS_socket, SYS_connect, SYS_bind, CALL_IO_URING_SETUP,
    /* Other processes, and leaving the session by which the family is known. */
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, CALL_PIDFD_SEND_SIGNAL,
    CALL_PIDFD_GETFD, SYS_setsid, SYS_unshare, SYS_setns,
    /* Things that would outlast the run. */
    SYS_shmget, SYS_msgget, SYS_semget, SYS_mq_open, SYS_add_key, SYS_request_key, SYS_keyctl,
    SYS_shmat, SYS_shmctl, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semop, SYS_semtimedop,
    SYS_semctl, SYS_mq_unlink,
    /* Changes to files that Landlock does not see. */
    SYS_truncate, SYS_fchmod, SYS_fchmodat, CALL_FCHMODAT2, SYS_fchown, SYS_fchownat,
    SYS_utimensat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, CALL_SETXATTRAT, SYS_removexattr,
    SYS_lremovexattr, SYS_fremovexattr, CALL_REMOVEXATTRAT, CALL_FILE_SETATTR,
#endif
#ifdef SYS_chmod
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#endif
    SYS_reboot,
};

/* Their first argument is the process that they act on. */
static const int aimed_calls[] = {
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo,
};

/* Likewise, with 0 for the caller. */
static const int scheduling_calls[] = {
    SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr,
};
// clang-format on

static void refuse_if_equal(struct filter *filter, int value)
{
    filter_add(filter, IF_EQUAL(value, 0, 1));
    filter_add(filter, REFUSE);
}

/* Other architectures number their calls differently, and would slip past the rest. */
static void admit_native_calls_only(struct filter *filter, struct sock_filter otherwise)
{
    filter_add(filter, LOAD(arch));
    filter_add(filter, IF_EQUAL(FILTER_ARCH, 0, 2));
    filter_add(filter, LOAD(nr));
    filter_add(filter, IF_AT_LEAST(FIRST_X32_CALL, 0, 1));
    filter_add(filter, otherwise);
}

/* Runtimes talk to themselves over socket pairs, but a datagram one can send to any address. */
static void refuse_datagram_pairs(struct filter *filter)
{
    filter_add(filter, IF_EQUAL(SYS_socketpair, 0, 4));
    filter_add(filter, LOAD(args[1]));
    filter_add(filter, IF_ANY_BIT(SOCK_DGRAM, 0, 1));
    filter_add(filter, REFUSE);
    filter_add(filter, ALLOW);
}

/* Ends the call with `action` if the argument has that value, and else allows it. */
static void act_on_argument(struct filter *filter, int call, struct sock_filter load, int value,
                            struct sock_filter action)
{
    filter_add(filter, IF_EQUAL(call, 0, 4));
    filter_add(filter, load);
    filter_add(filter, IF_EQUAL(value, 0, 1));
    filter_add(filter, action);
    filter_add(filter, ALLOW);
}

/* What chattr sets would stay on the private folder, or on the input. */
static void refuse_file_attributes(struct filter *filter)
{
    filter_add(filter, IF_EQUAL(SYS_ioctl, 0, 6));
    filter_add(filter, LOAD(args[1]));
    refuse_if_equal(filter, (int)FS_IOC_SETFLAGS);
    refuse_if_equal(filter, (int)FS_IOC_FSSETXATTR);
    filter_add(filter, ALLOW);
}

/* The one would close its files in /proc to the monitor, and the other move its pages to swap. */
static void keep_memory_in_sight(struct filter *filter)
{
    act_on_argument(filter, SYS_prctl, LOAD(args[0]), PR_SET_DUMPABLE, PRETEND);
    act_on_argument(filter, SYS_madvise, LOAD(args[2]), ADVICE_PAGE_OUT, PRETEND);
}

static void allow_only_on_itself(struct filter *filter, int call, struct sock_filter otherwise)
{
    filter_add(filter, IF_EQUAL(call, 0, 4));
    filter_add(filter, LOAD(args[0]));
    filter_add(filter, IF_EQUAL(0, 1, 0));
    filter_add(filter, otherwise);
    filter_add(filter, ALLOW);
}

/* Later runs would inherit a priority, an affinity or a limit that was set on any keeper. A filter
 * cannot tell a keeper's id from that of the program's own thread, so the harmless ones pretend. */
static void keep_settings_to_itself(struct filter *filter)
{
    allow_only_on_itself(filter, SYS_prlimit64, REFUSE);
    for (size_t i = 0; i < COUNT_OF(scheduling_calls); i++)
        allow_only_on_itself(filter, scheduling_calls[i], PRETEND);
    filter_add(filter, IF_EQUAL(SYS_setpriority, 1, 0));
    filter_add(filter, IF_EQUAL(SYS_ioprio_set, 0, 1));
    filter_add(filter, PRETEND);
}

static void protect_the_judge(struct filter *filter, struct judge_ids judge)
{
    const pid_t targets[] = {-1, judge.pid, -judge.group, getppid(), getpid(), -getpid()};
    for (size_t i = 0; i < COUNT_OF(aimed_calls); i++)
        filter_add(filter, IF_EQUAL(aimed_calls[i], (uint8_t)(COUNT_OF(aimed_calls) - i), 0));
    filter_add(filter, ALLOW);
    filter_add(filter, LOAD(args[0]));
    for (size_t i = 0; i < COUNT_OF(targets); i++) refuse_if_equal(filter, targets[i]);
    filter_add(filter, ALLOW);
}

/* Else root could lift its own limits. It keeps the right to read toolchains of other users. */
static void drop_capabilities(void)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct held[_LINUX_CAPABILITY_U32S_3] = {0};
    if (syscall(SYS_capget, &header, held) != 0) return;
    uint32_t kept = held[0].permitted & 1U << CAP_DAC_OVERRIDE;
    struct __user_cap_data_struct fewer[_LINUX_CAPABILITY_U32S_3] = {{kept, kept, 0}};
    syscall(SYS_capset, &header, fewer);
}

static void add_rules(struct filter *filter, struct judge_ids judge)
{
    for (size_t i = 0; i < COUNT_OF(refused_calls); i++) refuse_if_equal(filter, refused_calls[i]);
    refuse_datagram_pairs(filter);
    refuse_file_attributes(filter);
    keep_memory_in_sight(filter);
    keep_settings_to_itself(filter);
    protect_the_judge(filter, judge);
}

int guard_filter_system_calls(struct judge_ids judge, bool is_for_probes)
{
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    drop_capabilities();
    if (!FILTER_ARCH) return -1;

    /* In a probe, SIGSYS means a request for too much memory. */
    struct filter plain = {0};
    admit_native_calls_only(&plain, is_for_probes ? REFUSE : RETURN(SECCOMP_RET_KILL_PROCESS));
    struct filter listening = plain;
    add_rules(&plain, judge);
    temporary_file_add_steps(&listening);
    add_rules(&listening, judge);

    /* There is one listener to a process, and on WSL2 it is taken. */
    int listener =
        is_for_probes ? -1 : filter_install(&listening, SECCOMP_FILTER_FLAG_NEW_LISTENER);
    if (listener < 0) filter_install(&plain, 0);
    return listener;
}
