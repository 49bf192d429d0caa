/* The CPU time of children that nobody waits for.
 *
 * The kernel adds a child's time to whoever reaps it. If the parent ignores SIGCHLD nobody does,
 * and the time is recorded nowhere. So the ledger keeps what each process had used when it was last
 * seen. What it used after that, and what children used that came and went between two samples,
 * can only be estimated; that is done only once a child is known to have gone unreaped. */
#pragma once

#include "model/outcome.h"
#include "process/proc.h"

struct cpu_entry {
    pid_t pid;
    bool is_runnable;
    int64_t cpu_us;
};

struct cpu_ledger {
    struct cpu_entry entries[MAX_PROCESSES];
    size_t count;
    int64_t departed_us, unseen_us;
    int64_t reaped_faults[2]; /* at the last sample, and the one before */
    bool loses_children;
};

/* Takes a family that was listed just now, the page faults of those that the keeper has reaped, and
 * the time between samples. Returns the CPU time of all that it has seen. */
int64_t cpu_ledger_update(struct cpu_ledger *ledger, struct pids family, int64_t keeper_faults,
                          int64_t tick_us);
