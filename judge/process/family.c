/* Lists, measures, reaps and kills the processes of one run. */
#include "process/family.h"

#include "base/units.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

struct pids family_list(struct arena *arena, pid_t keeper)
{
    struct pids all = proc_processes(arena), family = {0};
    LIST_EACH (pid, all)
        if (*pid != keeper && getsid(*pid) == keeper) LIST_PUSH(arena, &family, *pid);
    return family;
}

int64_t family_member_cpu_us(pid_t pid)
{
    clockid_t clock;
    struct timespec spent;
    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &spent) != 0) return 0;
    return spent.tv_sec * SECOND + spent.tv_nsec / 1000;
}

/* A main thread that has exited shows no memory, though the other threads go on using it. */
pid_t family_member_thread(pid_t pid)
{
    if (proc_stat(pid).state != 'Z') return pid;
    LOCAL_ARENA(arena);
    struct pids threads = proc_threads(&arena, pid);
    return threads.count ? threads.items[threads.count - 1] : pid;
}

struct usage family_usage(struct pids family)
{
    struct usage usage = {0};
    LIST_EACH (pid, family) {
        struct proc_stat stat = proc_stat(*pid);
        if (stat.state == 'Z') stat = proc_stat(family_member_thread(*pid));
        usage.cpu_us += family_member_cpu_us(*pid) + stat.reaped_cpu_us;
        usage.peak_bytes += stat.resident_bytes;
    }
    return usage;
}

int64_t family_shared_bytes(struct pids family)
{
    int64_t bytes = 0;
    LIST_EACH (pid, family) {
        struct proc_file rollup;
        pid_t thread = family_member_thread(*pid);
        proc_read(&rollup, thread, "smaps_rollup");
        bool is_closed = !*rollup.text; /* as a program can arrange */
        bytes += is_closed ? proc_stat(thread).resident_bytes : proc_value(&rollup, "\nPss:");
    }
    return bytes;
}

bool family_is_runnable(struct pids family)
{
    LOCAL_ARENA(arena);
    LIST_EACH (pid, family) {
        struct pids threads = proc_threads(&arena, *pid);
        LIST_EACH (thread, threads) {
            char state = proc_stat(*thread).state;
            if (state == 'R' || state == 'D') return true;
        }
    }
    return false;
}

int64_t family_written_bytes(struct pids family)
{
    int64_t bytes = 0;
    LIST_EACH (pid, family) {
        struct proc_file io;
        proc_read(&io, *pid, "io");
        bytes += proc_value(&io, "\nwchar:");
    }
    return bytes;
}

bool family_writes_are_counted(void)
{
    return access("/proc/self/io", F_OK) == 0;
}

static bool holds_pipe(pid_t pid, ino_t pipe)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/fd", family_member_thread(pid));
    DIR *folder = opendir(path);
    if (!folder) return true; /* it may, for all that we can see */
    bool holds = false;
    for (struct dirent *entry; !holds && (entry = readdir(folder));) {
        struct stat status;
        if (fstatat(dirfd(folder), entry->d_name, &status, 0) != 0) continue;
        holds = S_ISFIFO(status.st_mode) && status.st_ino == pipe;
    }
    closedir(folder);
    return holds;
}

bool family_holds_pipe(struct pids family, ino_t pipe)
{
    LIST_EACH (pid, family)
        if (holds_pipe(*pid, pipe)) return true;
    return false;
}

static pid_t reap(struct usage *usage, int *status, int flags)
{
    struct rusage spent;
    pid_t pid = wait4(-1, status, flags | __WALL, &spent);
    if (pid <= 0) return pid;
    usage->cpu_us += (spent.ru_utime.tv_sec + spent.ru_stime.tv_sec) * SECOND +
                     spent.ru_utime.tv_usec + spent.ru_stime.tv_usec;
    usage->peak_bytes = larger(usage->peak_bytes, spent.ru_maxrss * KIB);
    usage->faults += spent.ru_minflt;
    return pid;
}

pid_t family_reap(struct usage *usage, int *status)
{
    return reap(usage, status, WNOHANG);
}

/* Only our own children are signalled: their pids cannot pass to others before we reap them.
 * Their children become ours as they die. */
static bool kill_children(void)
{
    LOCAL_ARENA(arena);
    struct pids all = proc_processes(&arena);
    bool any = false;
    LIST_EACH (pid, all) {
        if (proc_stat(*pid).parent != getpid()) continue;
        kill(-*pid, SIGKILL);
        any |= kill(*pid, SIGKILL) == 0;
    }
    return any;
}

void family_kill_all(struct usage *usage)
{
    enum { MAX_FRUITLESS_SEARCHES = 1000 };
    for (int fruitless = 0; fruitless < MAX_FRUITLESS_SEARCHES;) {
        pid_t pid = family_reap(usage, NULL);
        if (pid < 0) return;
        if (pid > 0) continue;
        if (kill_children())
            reap(usage, NULL, 0);
        else
            fruitless++;
    }
}
