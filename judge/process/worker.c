/* Makes and closes workers, and runs one launch from start to finish. */
#include "process/worker.h"

#include "base/file.h"
#include "process/running_launch.h"
#include "process/slots.h"

struct worker *worker_new(struct arena *arena, size_t index)
{
    struct worker *worker = NEW(arena, struct worker);
    *worker = (struct worker){.arena = arena, .index = index};
    return worker;
}

void worker_close(struct worker *worker)
{
    slot_close(worker->tool);
    for (size_t i = 0; i < LAUNCH_MAX_INSTANCES; i++) slot_close(worker->solutions[i]);
}

size_t worker_index(const struct worker *worker)
{
    return worker->index;
}

static int output_of(const struct slot *slot)
{
    return slot ? slot->output_fd : -1;
}

int worker_instance_output(const struct worker *worker, size_t instance)
{
    return instance < LAUNCH_MAX_INSTANCES ? output_of(worker->solutions[instance]) : -1;
}

int worker_solution_output(const struct worker *worker)
{
    return worker_instance_output(worker, 0);
}

bool worker_set_solution_output(struct worker *worker, int from, struct error *error)
{
    struct slot *slot = slot_for(worker, &(struct launch){.is_solution = true}, error);
    if (!slot || !slot_empty_output(slot, error)) return false;
    return from < 0 || fd_copy(from, slot->output_fd) || FAIL_ERRNO(error, "cannot copy an output");
}

int worker_tool_output(const struct worker *worker)
{
    return output_of(worker->tool);
}

bool worker_run(struct worker *worker, struct arena *arena, const struct launch *launch,
                struct outcome *outcome, struct error *error)
{
    struct running_launch running;
    running_launches_begin(launch->runs_alone);
    bool has_run = running_launch_start(worker, launch, &running, error);
    if (has_run) has_run = running_launch_finish(&running, arena, outcome, error);
    running_launches_end();
    return has_run;
}
