/* Runs a solution against an interactor.
 *
 *     solution --pipe--> worker --pipe--> interactor
 *     solution <--pipe-- worker <--pipe-- interactor
 *
 * The worker passes every byte on, so it has the transcript, and it alone decides when a side
 * sees the end of its input. Neither side ever gets SIGPIPE. */
#pragma once

#include "process/worker.h"

struct interaction {
    struct outcome solution, interactor;
    /* The interactor ended before it could know that the solution had. Its verdict is then on
     * what the solution said, and comes before any failure of the solution's. */
    bool interactor_was_first;
    const char *transcript; /* its last lines, escaped; "> " is the solution, "< " the interactor */
};

/* Whether an interactor that ended so has no more use for the solution. */
typedef bool rejects_function(const struct outcome *interactor, const void *context);

/* A deadlock stops the solution with STOP_DEADLOCK. */
bool interaction_run(struct worker *worker, struct arena *arena, const struct launch *solution,
                     const struct launch *interactor, rejects_function *rejects,
                     const void *context, struct interaction *interaction, struct error *error);
