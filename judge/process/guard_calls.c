/* The seccomp filter of guarded solutions. */
#include "process/guard.h"

#include "process/filter.h"

#include <errno.h>
#include <linux/capability.h>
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
    FIRST_X32_CALL = 0x40000000,
};

#define REFUSE RETURN(SECCOMP_RET_ERRNO | EPERM)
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
    SYS_shmget, SYS_msgget, SYS_semget, SYS_mq_open, SYS_add_key,
    /* Changes to files that Landlock does not see. */
    SYS_truncate, SYS_fchmod, SYS_fchmodat, CALL_FCHMODAT2, SYS_fchown, SYS_fchownat,
    SYS_utimensat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, CALL_SETXATTRAT, SYS_removexattr,
    SYS_lremovexattr, SYS_fremovexattr, CALL_REMOVEXATTRAT,
#endif
#ifdef SYS_chmod
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#endif
    SYS_reboot,
};

/* Their first argument is the process that they act on. */
static const int aimed_calls[] = {
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo, SYS_prlimit64,
    SYS_sched_setaffinity, SYS_sched_setscheduler,
};
// clang-format on

struct filter {
    struct sock_filter steps[256];
    unsigned short count;
};

static void add(struct filter *filter, struct sock_filter step)
{
    filter->steps[filter->count++] = step;
}

static void refuse_if_equal(struct filter *filter, int value)
{
    add(filter, IF_EQUAL(value, 0, 1));
    add(filter, REFUSE);
}

/* Other architectures number their calls differently, and would slip past the rest. */
static void admit_native_calls_only(struct filter *filter)
{
    add(filter, LOAD(arch));
    add(filter, IF_EQUAL(FILTER_ARCH, 0, 2));
    add(filter, LOAD(nr));
    add(filter, IF_AT_LEAST(FIRST_X32_CALL, 0, 1));
    add(filter, RETURN(SECCOMP_RET_KILL_PROCESS));
}

/* Runtimes talk to themselves over socket pairs, but a datagram one can send to any address. */
static void refuse_datagram_pairs(struct filter *filter)
{
    add(filter, IF_EQUAL(SYS_socketpair, 0, 4));
    add(filter, LOAD(args[1]));
    add(filter, IF_ANY_BIT(SOCK_DGRAM, 0, 1));
    add(filter, REFUSE);
    add(filter, ALLOW);
}

static void protect_the_judge(struct filter *filter, struct judge_ids judge)
{
    const pid_t targets[] = {-1, judge.pid, -judge.group, getppid(), getpid(), -getpid()};
    for (size_t i = 0; i < COUNT_OF(aimed_calls); i++)
        add(filter, IF_EQUAL(aimed_calls[i], (uint8_t)(COUNT_OF(aimed_calls) - i), 0));
    add(filter, ALLOW);
    add(filter, LOAD(args[0]));
    for (size_t i = 0; i < COUNT_OF(targets); i++) refuse_if_equal(filter, targets[i]);
    add(filter, ALLOW);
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

void guard_filter_system_calls(struct judge_ids judge)
{
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    drop_capabilities();
    if (!FILTER_ARCH) return;

    struct filter filter = {0};
    admit_native_calls_only(&filter);
    for (size_t i = 0; i < COUNT_OF(refused_calls); i++) refuse_if_equal(&filter, refused_calls[i]);
    refuse_datagram_pairs(&filter);
    protect_the_judge(&filter, judge);
    /* Without SPEC_ALLOW, older kernels slow a filtered program down. */
    syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
            &(struct sock_fprog){filter.count, filter.steps});
}
