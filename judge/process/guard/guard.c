/* Asks the kernel which guards it offers, and names the others. */
#include "process/guard/guard.h"

#include "process/guard/filter.h"
#include "process/guard/private_shm.h"

#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

struct guards guard_probe(void)
{
    uint32_t action = SECCOMP_RET_KILL_PROCESS;
    int version = guard_landlock_version();
    return (struct guards){
        .landlock_version = version,
        .scopes_signals = version >= LANDLOCK_VERSION_WITH_SCOPES,
        .has_seccomp =
            FILTER_ARCH && syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) == 0,
    };
}

const char *guard_describe_missing(struct arena *arena, struct guards guards)
{
    struct strings names = {0};
    if (!guards.landlock_version) strings_push(arena, &names, "files");
    if (!guards.has_seccomp) strings_push(arena, &names, "system calls");
    if (!guards.scopes_signals) strings_push(arena, &names, "signals");
    if (!names.count) return NULL;
    return str_format(arena, "no guard on %s", str_join(arena, names, " or "));
}

static bool works_in_child(bool (*attempt)(void))
{
    pid_t pid = fork();
    if (pid == 0) _exit(!attempt());
    int status;
    return pid > 0 && waitpid(pid, &status, 0) == pid && status == 0;
}

static bool gets_listener(void)
{
    return guard_filter_system_calls((struct judge_ids){getppid(), getpgrp()}, false) >= 0;
}

bool guard_serves_tmpfile(void)
{
    return works_in_child(gets_listener);
}

bool guard_offers_shm(void)
{
    return works_in_child(private_shm_mount);
}
