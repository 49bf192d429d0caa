/* Finds out from /proc what each thread of a program sleeps on. */
#include "process/waiting.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>

/* Threads of the JVM that wake on timers, but never run the program's code. */
static const char *const housekeepers[] = {
    "VM Thread",      "VM Periodic Tas", "C1 CompilerThre", "C2 CompilerThre",
    "Sweeper thread", "Common-Cleaner",  "Monitor Deflati", "Service Thread",
};

enum sleep { SLEEP_MAY_END, SLEEP_ON_FAMILY, SLEEP_ON_PIPE };

ino_t pipe_inode(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 ? status.st_ino : 0;
}

static enum sleep sleep_on_fd(pid_t thread, unsigned long long fd, ino_t input, ino_t output)
{
    char path[64];
    struct stat status;
    snprintf(path, sizeof path, "/proc/%d/fd/%llu", thread, fd);
    if (stat(path, &status) != 0 || !S_ISFIFO(status.st_mode)) return SLEEP_MAY_END;
    return status.st_ino == input || status.st_ino == output ? SLEEP_ON_PIPE : SLEEP_ON_FAMILY;
}

static enum sleep sleep_of(pid_t thread, ino_t input, ino_t output)
{
    struct proc_file file;
    proc_read(&file, thread, "syscall");
    char *at;
    long number = strtol(file.text, &at, 10);
    if (at == file.text) return SLEEP_MAY_END; /* it runs, or we may not look */
    unsigned long long arguments[4];
    for (size_t i = 0; i < COUNT_OF(arguments); i++) arguments[i] = strtoull(at, &at, 16);

    switch (number) {
    case SYS_read:
    case SYS_readv:
    case SYS_write:
    case SYS_writev:
        return sleep_on_fd(thread, arguments[0], input, output);
    case SYS_futex:
        return arguments[3] /* the timeout */ ? SLEEP_MAY_END : SLEEP_ON_FAMILY;
    case SYS_wait4:
    case SYS_waitid:
        return SLEEP_ON_FAMILY;
    default:
        return SLEEP_MAY_END;
    }
}

static bool takes_no_part(pid_t thread)
{
    struct proc_stat stat = proc_stat(thread);
    for (size_t i = 0; i < COUNT_OF(housekeepers); i++)
        if (str_equal(stat.name, housekeepers[i])) return true;
    return stat.state == 'Z';
}

struct waiting waiting_of(struct pids family, ino_t input, ino_t output)
{
    LOCAL_ARENA(arena);
    struct waiting waiting = {.is_stuck = true};
    LIST_EACH (pid, family) {
        struct pids threads = proc_threads(&arena, *pid);
        LIST_EACH (thread, threads) {
            if (takes_no_part(*thread)) continue;
            enum sleep sleep = sleep_of(*thread, input, output);
            struct proc_file status;
            proc_read(&status, *thread, "status");
            waiting.on_pipe |= sleep == SLEEP_ON_PIPE;
            waiting.is_stuck &= sleep != SLEEP_MAY_END;
            waiting.switches += proc_value(&status, "\nvoluntary_ctxt_switches:");
        }
    }
    waiting.is_stuck &= waiting.on_pipe;
    return waiting;
}

bool waiting_is_proven(struct waiting before, struct waiting now)
{
    return before.is_stuck && now.is_stuck && before.switches == now.switches;
}
