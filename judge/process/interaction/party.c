/* Looks at a party's processes in /proc. */
#include "process/interaction/party.h"

#include "model/verdict.h"
#include "process/family.h"

#include <stdlib.h>
#include <sys/syscall.h>

static bool sleeps_in_open(struct pids family)
{
    LOCAL_ARENA(arena);
    LIST_EACH (pid, family) {
        struct pids threads = proc_threads(&arena, *pid);
        LIST_EACH (thread, threads) {
            struct proc_file file;
            proc_read(&file, *thread, "syscall");
            if (strtol(file.text, NULL, 10) == SYS_openat) return true;
        }
    }
    return false;
}

void party_look(struct party *party, const struct fifo_pair *pairs, size_t count)
{
    LOCAL_ARENA(arena);
    struct waiting before = party->waiting;
    party->waiting = (struct waiting){0};
    party->is_runnable = party->waits = party->is_stuck = false;
    if (!party->is_running) return;

    struct pids family = family_list(&arena, party->started.keeper_pid);
    party->cpu_us = larger(party->cpu_us, family.count == 1 ? family_usage(family).cpu_us : 0);
    /* With no process to be seen, its keeper is busy starting or reaping it. */
    party->is_runnable = !family.count || family_is_runnable(family);
    if (party->is_runnable) return;

    for (size_t i = 0; i < count && !party->waiting.on_pipe; i++) {
        party->waiting = waiting_of(family, pairs[i].inodes[0], pairs[i].inodes[1]);
        party->awaited = i;
    }
    party->waits = party->waiting.on_pipe || sleeps_in_open(family);
    party->is_stuck = waiting_is_proven(before, party->waiting);
}

bool party_is_alive(const struct party *party)
{
    LOCAL_ARENA(arena);
    if (!party->is_running) return false;
    return family_usage(family_list(&arena, party->started.keeper_pid)).peak_bytes > 0;
}

void party_stop(const struct party *party, enum stop_reason reason)
{
    if (party->is_running) running_launch_stop(&party->started, reason);
}

bool party_has_failed(const struct party *party)
{
    if (!party->end_order || party->outcome.stop == STOP_CANCELLED) return false;
    return verdict_of_outcome(&party->outcome, &party->started.launch.limits) != VERDICT_RAN;
}
