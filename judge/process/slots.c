/* Makes a worker's slots, with their keepers, private folders and output files. */
#include "process/slots.h"

#include "base/file.h"
#include "base/scratch.h"
#include "process/fork_server.h"

#include <assert.h>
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
    if (*slot) return *slot;
    *slot = NEW(worker->arena, struct slot);
    **slot = (struct slot){.filtered.socket = -1, .unfiltered.socket = -1, .output_fd = -1};
    return *slot;
}

static bool start_keeper(struct keeper *keeper, bool is_filtered, struct error *error)
{
    if (access("/proc/self/stat", R_OK) != 0)
        return FAIL(error, "/proc is not mounted, and no run can be measured without it");
    keeper->socket = fork_server_new_keeper(is_filtered, &keeper->pid, error);
    return keeper->socket >= 0;
}

struct keeper *slot_keeper(struct arena *arena, struct slot *slot, const struct launch *launch,
                           struct error *error)
{
    bool is_filtered = launch->is_solution && launch->confinement;
    struct keeper *keeper = is_filtered ? &slot->filtered : &slot->unfiltered;
    if (keeper->socket < 0 && !start_keeper(keeper, is_filtered, error)) return NULL;
    if (!keeper->folder) keeper->folder = scratch_folder(arena, "run", error);
    return keeper->folder ? keeper : NULL;
}

static bool truncate_and_rewind(int fd)
{
    return ftruncate(fd, 0) == 0 && lseek(fd, 0, SEEK_SET) == 0;
}

/* Output goes to memory, so that a full disk cannot cut it short, and to a file, so that the
 * program never waits for us. RLIMIT_FSIZE bounds it. */
bool slot_empty_output(struct slot *slot, struct error *error)
{
    if (slot->output_fd >= 0 && truncate_and_rewind(slot->output_fd)) return true;
    fd_close(&slot->output_fd);
    slot->output_fd = fd_from_bytes((struct bytes){0}, error);
    return slot->output_fd >= 0;
}

void slot_close(struct slot *slot)
{
    if (!slot) return;
    fd_close(&slot->filtered.socket);
    fd_close(&slot->unfiltered.socket);
    fd_close(&slot->output_fd);
}
