/* A program together with all the processes that it starts. They are known by their session,
 * which is their keeper's. One that leaves it, as only an unguarded program can, is out of sight
 * while it runs, but is still killed and counted at the end. */
#pragma once

#include "process/proc.h"

struct usage {
    int64_t cpu_us, peak_bytes;
    int64_t faults; /* minor page faults; only reaping counts them */
};

struct pids family_list(struct arena *arena, pid_t keeper);

/* The CPU time of all its threads, but not of its children; 0 if it is gone. */
int64_t family_member_cpu_us(pid_t pid);

/* The thread whose files in /proc show the member's memory. */
pid_t family_member_thread(pid_t pid);

/* CPU time so far and resident memory now. Pages that members share count once for each. */
struct usage family_usage(struct pids family);

/* Resident memory with each shared page counted once. Slow. */
int64_t family_shared_bytes(struct pids family);

/* Whether any thread is running, or would be if it had a core or its pages. */
bool family_is_runnable(struct pids family);

/* All that its members have written to anything; 0 where the kernel does not count it. */
int64_t family_written_bytes(struct pids family);
bool family_writes_are_counted(void);

/* Whether a member has the pipe with this inode open. */
bool family_holds_pipe(struct pids family, ino_t pipe);

/* Reaps a child that has ended and adds it to `usage`. Returns its pid, 0 if all still run, or -1
 * if there is none. */
pid_t family_reap(struct usage *usage, int *status);

/* For a subreaper: kills and reaps until no descendant is left. */
void family_kill_all(struct usage *usage);
