/* Works out and sets a launch's resource limits, and notices inherited ones that are lower. */
#include "process/ceilings.h"

#include "model/verdict.h"

#include <signal.h>
#include <sys/sysinfo.h>

#define STACK_HEADROOM (64 * MIB)
enum { MAX_THREADS = 4096 };

/* The kernel refuses a single request for more than this, whatever the limits. */
static rlim_t machine_bytes(void)
{
    struct sysinfo machine;
    if (sysinfo(&machine) != 0) return RLIM_INFINITY;
    return ((rlim_t)machine.totalram + machine.totalswap) * machine.mem_unit;
}

struct ceilings ceilings_of(const struct launch *launch)
{
    const struct limits *limits = &launch->limits;
    rlim_t memory = (rlim_t)limits->memory_bytes;
    /* RLIMIT_CPU is coarse and may fire early, so it stands well above the limit. */
    struct ceilings ceilings = {
        .cpu_seconds = (rlim_t)(2 * (limits->cpu_us + launch->cpu_grace_us) / SECOND + 2),
        .address_space = RLIM_INFINITY,
        .stack = memory + STACK_HEADROOM,
        .file_size = (rlim_t)limits->output_bytes + 1,
    };
    if (!launch->is_solution && ceilings.stack > 256 * MIB) ceilings.stack = 256 * MIB;
    ceilings.data = ceilings.data_and_stacks = RLIM_INFINITY;
    if (!launch->reserves_address_space) {
        ceilings.data = machine_bytes();
        ceilings.data_and_stacks = 4 * memory + MAX_THREADS * ceilings.stack;
    }
    if (limits->memory_policy == MEMORY_ADDRESS_SPACE && !launch->reserves_address_space) {
        /* That bounds the stack too. With a stack limit as well, no thread could ever start:
         * the C library would ask that much for each. */
        ceilings.address_space = memory;
        ceilings.stack = RLIM_INFINITY;
    }
    if (launch->probes_memory) ceilings.address_space = ceilings.stack = RLIM_INFINITY;
    return ceilings;
}

rlim_t hard_limit(unsigned resource)
{
    struct rlimit limit;
    return getrlimit(resource, &limit) == 0 ? limit.rlim_max : RLIM_INFINITY;
}

static bool set_ceiling(unsigned resource, rlim_t soft, rlim_t hard)
{
    rlim_t most = hard_limit(resource);
    struct rlimit limit = {soft < most ? soft : most, hard < most ? hard : most};
    return setrlimit(resource, &limit) == 0;
}

bool ceilings_apply(const struct ceilings *ceilings)
{
    const struct {
        unsigned resource;
        rlim_t soft, hard;
    } rows[] = {
        /* Too small for any dump, and the one value that stops a dump to a pipe too. */
        {RLIMIT_CORE, 1, 1},
        {RLIMIT_CPU, ceilings->cpu_seconds, ceilings->cpu_seconds + 1},
        {RLIMIT_FSIZE, ceilings->file_size, ceilings->file_size},
        /* Solutions often raise their own stack limit, and must not fail at it. */
        {RLIMIT_STACK, ceilings->stack, RLIM_INFINITY},
        {RLIMIT_DATA, ceilings->data_and_stacks, ceilings->data_and_stacks},
        {RLIMIT_AS, ceilings->address_space, ceilings->address_space},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (!set_ceiling(rows[i].resource, rows[i].soft, rows[i].hard)) return false;
    return true;
}

void ceilings_warn_of_short_stack(int64_t memory_bytes, struct diagnostics *diagnostics)
{
    rlim_t stack = hard_limit(RLIMIT_STACK);
    if (stack >= (rlim_t)memory_bytes) return;
    diagnostics_warn(diagnostics, NULL, 0,
                     "this shell allows a stack of only %s (`ulimit -Hs`), so deep recursion that "
                     "passes online may fail here",
                     show_size((int64_t)stack).text);
}

/* The flag of `ulimit` for the hard limit that may have ended a failed run, or NULL. */
static const char *unfair_limit(const struct launch *launch, const struct outcome *outcome)
{
    const struct limits *limits = &launch->limits;
    rlim_t memory =
        launch->reserves_address_space ? (rlim_t)(8 * GIB) : (rlim_t)limits->memory_bytes;
    rlim_t file_size = hard_limit(RLIMIT_FSIZE);
    bool has_filled_file = outcome->signal == SIGXFSZ || (rlim_t)outcome->output_bytes >= file_size;
    if (has_filled_file && file_size <= (rlim_t)limits->output_bytes) return "-f";
    if (verdict_of_outcome(outcome, limits) != VERDICT_RE) return NULL;
    if (hard_limit(RLIMIT_AS) < memory) return "-v";
    if (hard_limit(RLIMIT_DATA) < memory) return "-d";
    bool is_killed = outcome->signal == SIGXCPU || outcome->signal == SIGKILL;
    bool is_short_of_time = hard_limit(RLIMIT_CPU) <= (rlim_t)(limits->cpu_us / SECOND) + 1;
    return is_killed && is_short_of_time ? "-t" : NULL;
}

bool ceilings_were_fair(const struct launch *launch, const struct outcome *outcome,
                        struct error *error)
{
    if (!launch->is_solution) return true;
    const char *flag = unfair_limit(launch, outcome);
    if (!flag) return true;
    return FAIL(error,
                "the run failed, but this shell's `ulimit %s` allows less than the "
                "problem does; raise it, or use another shell",
                flag);
}
