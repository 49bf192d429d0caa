/* Runs steps on the pool, and keeps the error of the earliest that fails. */
#include "engine/steps.h"

#include "base/terminal.h"
#include "process/pool.h"

struct steps {
    const char *activity;
    size_t count;
    step_function *step;
    void *context;
    pthread_mutex_t lock;
    size_t first_failure;
    struct error *error;
};

static bool run_step(struct worker *worker, size_t index, void *context)
{
    struct steps *steps = context;
    struct error error;
    terminal_show_status("%s %zu/%zu", steps->activity, index + 1, steps->count);
    if (steps->step(worker, index, steps->context, &error)) return true;
    pthread_mutex_lock(&steps->lock);
    if (index < steps->first_failure) {
        steps->first_failure = index;
        *steps->error = error;
    }
    pthread_mutex_unlock(&steps->lock);
    return false;
}

bool steps_run(const char *activity, size_t count, step_function *step, void *context,
               struct error *error)
{
    struct steps steps = {activity, count, step, context, PTHREAD_MUTEX_INITIALIZER, count, error};
    if (count) pool_run(count, run_step, &steps);
    terminal_clear_status();
    return steps.first_failure == count;
}
