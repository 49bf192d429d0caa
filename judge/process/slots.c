/* Makes a worker's slots, with their keepers, private folders and output files. */
#include "process/slots.h"

#include "base/file.h"
#include "base/scratch.h"
#include "process/fork_server.h"
#include "process/guard/private_shm.h"

#include <assert.h>
#include <fcntl.h>
#include <unistd.h>

struct slot *slot_for(struct worker *worker, const struct launch *launch, struct error *error)
{
    assert(launch->is_solution || launch->instance == 0);
    if (launch->instance >= LAUNCH_MAX_INSTANCES) {
        error_set(error, "at most %d processes of a solution can run at once",
                  LAUNCH_MAX_INSTANCES);
        return NULL;
    }
    struct slot **slot = launch->is_solution ? &worker->solutions[launch->instance] : &worker->tool;
    if (launch->is_resident) slot = &worker->residents[launch->is_solution];
    if (*slot) return *slot;
    *slot = NEW(worker->arena, struct slot);
    **slot = (struct slot){.output_fd = -1};
    for (size_t i = 0; i < KEEPER_KINDS; i++) (*slot)->keepers[i].socket = -1;
    return *slot;
}

static unsigned traits_for(const struct launch *launch)
{
    if (!launch->is_solution || !launch->confinement) return 0;
    unsigned traits = KEEPER_FILTERS;
    if (launch->probes_memory) traits |= KEEPER_PROBES;
    if (private_shm_suits(launch)) traits |= KEEPER_PRIVATE_SHM;
    return traits;
}

static bool start_keeper(struct keeper *keeper, unsigned traits, struct error *error)
{
    if (access("/proc/self/stat", R_OK) != 0)
        return FAIL(error, "/proc is not mounted, and no run can be measured without it");
    keeper->socket = fork_server_new_keeper(traits, &keeper->pid, error);
    return keeper->socket >= 0;
}

struct keeper *slot_keeper(struct arena *arena, struct slot *slot, const struct launch *launch,
                           struct error *error)
{
    unsigned traits = traits_for(launch);
    struct keeper *keeper = &slot->keepers[traits];
    if (keeper->socket < 0 && !start_keeper(keeper, traits, error)) return NULL;
    if (!keeper->folder) keeper->folder = scratch_folder(arena, "run", error);
    return keeper->folder ? keeper : NULL;
}

/* Output goes to memory, so that a full disk cannot cut it short, and to a file, so that the
 * program never waits for us. RLIMIT_FSIZE bounds it. The file is new, since the last program may
 * have set flags or locks on its own, but it keeps the descriptor's number. */
bool slot_empty_output(struct slot *slot, struct error *error)
{
    int fd = fd_from_bytes((struct bytes){0}, error);
    if (fd < 0) return false;
    if (slot->output_fd < 0) {
        slot->output_fd = fd;
        return true;
    }
    bool is_replaced = dup3(fd, slot->output_fd, O_CLOEXEC) >= 0;
    fd_close(&fd);
    return is_replaced || FAIL_ERRNO(error, "cannot make a file in memory");
}

void slot_close(struct slot *slot)
{
    if (!slot) return;
    for (size_t i = 0; i < KEEPER_KINDS; i++) fd_close(&slot->keepers[i].socket);
    fd_close(&slot->output_fd);
}
