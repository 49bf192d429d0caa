/* Reading /proc. A process may vanish at any moment, and then reads as empty. */
#pragma once

#include "base/text.h"

#include <stdint.h>
#include <sys/types.h>

struct proc_file {
    char text[4096];
};

/* Reads /proc/PID/NAME. A thread's id serves as a PID. */
void proc_read(struct proc_file *file, pid_t pid, const char *name);

/* The figure of a line such as "VmPeak: 12 kB", in bytes if it is in kB; else 0. */
int64_t proc_value(const struct proc_file *file, const char *label);

struct proc_stat {
    char name[16];
    char state; /* 0 if the process is gone */
    pid_t parent;
    int64_t reaped_cpu_us; /* of the children that it waited for */
    int64_t resident_bytes;
    int64_t faults, reaped_faults; /* minor page faults: of this thread, and of those children */
};

struct proc_stat proc_stat(pid_t pid);

/* The minor page faults of all its threads, and of the children that it waited for. */
int64_t proc_process_faults(pid_t pid);

struct pids {
    pid_t *items;
    size_t count, capacity;
};

struct pids proc_processes(struct arena *arena);
struct pids proc_threads(struct arena *arena, pid_t pid);
