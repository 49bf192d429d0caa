/* Follows each process of a family from sample to sample. */
#include "process/keeper/cpu_ledger.h"

#include "process/family.h"

static bool is_member(struct pids family, pid_t pid)
{
    LIST_EACH (member, family)
        if (*member == pid) return true;
    return false;
}

/* A young child that was running stands for the others that ran in that tick, unseen. An older one
 * ended half-way through it, on average. */
static int64_t estimate_unseen_us(const struct cpu_entry *entry, int64_t tick_us)
{
    bool was_queued = entry->cpu_us == 0; /* it had yet to get a core */
    if (!entry->is_runnable || was_queued) return 0;
    return entry->cpu_us < tick_us ? tick_us : tick_us / 2;
}

/* Returns whether any had left. */
static bool close_entries(struct cpu_ledger *ledger, struct pids family, int64_t tick_us)
{
    size_t kept = 0;
    for (size_t i = 0; i < ledger->count; i++) {
        struct cpu_entry entry = ledger->entries[i];
        if (is_member(family, entry.pid)) {
            ledger->entries[kept++] = entry;
        } else {
            ledger->departed_us += entry.cpu_us;
            ledger->unseen_us += estimate_unseen_us(&entry, tick_us);
        }
    }
    bool has_departures = kept < ledger->count;
    ledger->count = kept;
    return has_departures;
}

/* NULL when the ledger is full, which the limit on processes soon puts an end to. */
static struct cpu_entry *entry_for(struct cpu_ledger *ledger, pid_t pid)
{
    for (size_t i = 0; i < ledger->count; i++)
        if (ledger->entries[i].pid == pid) return &ledger->entries[i];
    if (ledger->count == COUNT_OF(ledger->entries)) return NULL;
    ledger->entries[ledger->count] = (struct cpu_entry){.pid = pid};
    return &ledger->entries[ledger->count++];
}

/* Reaping shows in the count of page faults, which unlike the time is exact. -1 if a member went
 * while they were read, taking its count along. */
static int64_t reaped_faults(struct pids family, int64_t keeper_faults)
{
    int64_t faults = keeper_faults;
    LIST_EACH (pid, family) {
        struct proc_stat stat = proc_stat(*pid);
        if (!stat.state) return -1;
        faults += stat.reaped_faults;
    }
    return faults;
}

int64_t cpu_ledger_update(struct cpu_ledger *ledger, struct pids family, int64_t keeper_faults,
                          int64_t tick_us)
{
    bool has_departures = close_entries(ledger, family, tick_us);
    int64_t cpu_us = ledger->departed_us;
    LIST_EACH (pid, family) {
        struct cpu_entry *entry = entry_for(ledger, *pid);
        if (!entry) break;
        entry->cpu_us = larger(entry->cpu_us, family_member_cpu_us(*pid));
        entry->is_runnable = family_is_runnable((struct pids){pid, 1, 1});
        cpu_us += entry->cpu_us;
    }

    int64_t faults = reaped_faults(family, keeper_faults), *earlier = ledger->reaped_faults;
    bool none_was_reaped = faults >= 0 && faults == earlier[0] && faults == earlier[1];
    ledger->loses_children |= has_departures && none_was_reaped;
    earlier[1] = earlier[0];
    earlier[0] = faults;
    return cpu_us + (ledger->loses_children ? ledger->unseen_us : 0);
}
