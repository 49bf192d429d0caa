/* Makes and closes workers, and runs one launch from start to finish. */
#include "process/worker.h"

#include "base/file.h"
#include "process/running_launch.h"
#include "process/slots.h"
#include "process/warm_start.h"

struct worker *worker_new(struct arena *arena, size_t index)
{
    struct worker *worker = NEW(arena, struct worker);
    *worker = (struct worker){.arena = arena, .index = index};
    return worker;
}

void worker_close(struct worker *worker)
{
    warm_start_close(worker);
    for (size_t i = 0; i < COUNT_OF(worker->residents); i++) slot_close(worker->residents[i]);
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

static bool run_fresh(struct worker *worker, struct arena *arena, const struct launch *launch,
                      struct outcome *outcome, struct error *error)
{
    struct running_launch running;
    if (!running_launch_start(worker, launch, &running, error)) return false;
    if (!running_launch_finish(&running, arena, outcome, error)) return false;
    warm_start_learn(worker, launch, outcome, running.launch.output_fd);
    return true;
}

bool worker_run(struct worker *worker, struct arena *arena, const struct launch *launch,
                struct outcome *outcome, struct error *error)
{
    running_launches_begin(launch->runs_alone);
    bool has_run = warm_start_run(worker, arena, launch, outcome) ||
                   run_fresh(worker, arena, launch, outcome, error);
    running_launches_end();
    return has_run;
}
