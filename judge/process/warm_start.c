/* Decides when a script runs in a resident interpreter, and holds that to a fresh start. */
#include "process/warm_start.h"

#include "base/file.h"
#include "base/hash.h"
#include "model/verdict.h"
#include "process/resident_python.h"
#include "process/slots.h"

#include <unistd.h>

enum {
    QUICK_US = 150 * MILLISECOND,
    QUICK_RUNS_BEFORE_FORKING = 2,
    /* Forks share one seed of string hashes, so the interpreter is renewed. */
    FORKS_PER_INTERPRETER = 250,
};

struct warm_start {
    uint64_t script; /* the hash of what an interpreter is started with */
    int quick_runs, forks;
    bool was_quick; /* its last run */
    bool is_unsuited;
    struct resident_python resident;
};

static bool may_fork(const struct launch *launch)
{
    if (!launch->script_index || launch->confinement || launch->folder) return false;
    if (launch->working_files.count) return false;
    if (launch->output_fd >= 0 || launch->error_fd >= 0 || launch->joins_errors) return false;
    return !launch->probes_memory && !launch->runs_alone && !launch->stops_when_waiting;
}

static bool rewind_input(const struct launch *launch)
{
    return launch->input_fd < 0 || lseek(launch->input_fd, 0, SEEK_SET) == 0;
}

static uint64_t hash_script(const struct launch *launch)
{
    const struct limits *limits = &launch->limits;
    int64_t ceilings[] = {limits->memory_bytes, limits->output_bytes, limits->memory_policy};
    struct strings command = {launch->argv.items, .count = launch->script_index + 1};
    uint64_t hash = hash_strings(hash_strings(0, command), launch->environment);
    return hash_bytes(hash, ceilings, sizeof ceilings);
}

/* A worker has one for its generator, and one for its reference. */
static struct warm_start *state_for(struct worker *worker, const struct launch *launch)
{
    struct warm_start **warm = &worker->warm_starts[launch->is_solution];
    if (!*warm) *warm = NEW(worker->arena, struct warm_start);
    uint64_t script = hash_script(launch);
    if ((*warm)->script != script) {
        resident_python_stop(&(*warm)->resident);
        **warm = (struct warm_start){.script = script};
    }
    return *warm;
}

static bool has_succeeded(const struct launch *launch, const struct outcome *outcome)
{
    return verdict_of_outcome(outcome, &launch->limits) == VERDICT_RAN;
}

static bool replay(struct warm_start *warm, const struct launch *launch, uint64_t *output)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    struct outcome outcome;
    LOCAL_FD int fd = fd_from_bytes((struct bytes){0}, &ignored);
    if (fd < 0 || !rewind_input(launch)) return false;
    if (!resident_python_run(&warm->resident, &arena, launch, fd, &outcome)) return false;
    return has_succeeded(launch, &outcome) && hash_fd(output, fd);
}

/* Forks that differ from each other are as random as fresh starts. */
static bool forks_as_it_starts(struct warm_start *warm, const struct launch *launch, int fresh_fd)
{
    uint64_t fresh = 0, first = 0, second = 0;
    if (!hash_fd(&fresh, fresh_fd) || !replay(warm, launch, &first)) return false;
    return first == fresh || (replay(warm, launch, &second) && second != first);
}

void warm_start_learn(struct worker *worker, const struct launch *launch,
                      const struct outcome *outcome, int fresh_fd)
{
    if (!may_fork(launch)) return;
    struct warm_start *warm = state_for(worker, launch);
    warm->was_quick = has_succeeded(launch, outcome) && outcome->cpu_us < QUICK_US;
    if (!warm->was_quick || warm->is_unsuited || warm->resident.is_running) return;
    if (++warm->quick_runs < QUICK_RUNS_BEFORE_FORKING) return;

    warm->forks = 0;
    warm->is_unsuited = !resident_python_start(&warm->resident, worker, launch) ||
                        !forks_as_it_starts(warm, launch, fresh_fd);
    if (warm->is_unsuited) resident_python_stop(&warm->resident);
}

bool warm_start_run(struct worker *worker, struct arena *arena, const struct launch *launch,
                    struct outcome *outcome)
{
    if (!may_fork(launch)) return false;
    struct warm_start *warm = state_for(worker, launch);
    if (warm->forks >= FORKS_PER_INTERPRETER) resident_python_stop(&warm->resident);
    if (!warm->resident.is_running || !warm->was_quick || !rewind_input(launch)) return false;

    struct error ignored;
    struct slot *slot = slot_for(worker, launch, &ignored);
    if (!slot || !slot_empty_output(slot, &ignored)) return false;
    warm->forks++;
    bool has_run = resident_python_run(&warm->resident, arena, launch, slot->output_fd, outcome);
    if (has_run && has_succeeded(launch, outcome)) return true;
    rewind_input(launch);
    return false;
}

void warm_start_close(struct worker *worker)
{
    for (size_t i = 0; i < COUNT_OF(worker->warm_starts); i++)
        if (worker->warm_starts[i]) resident_python_stop(&worker->warm_starts[i]->resident);
}
