/* Runs a solution against an interactor.
 *
 *     solution --pipe--> worker --pipe--> interactor
 *     solution <--pipe-- worker <--pipe-- interactor
 *
 * The worker passes every byte on, so it has the transcript, and it alone decides when a side
 * sees the end of its input. Neither side ever gets SIGPIPE. */
#pragma once

#include "process/relay.h"
#include "process/worker.h"

/* How the talk went, for telling why it did not end well. */
struct dialogue {
    struct speech_record solution, interactor;
    size_t lines;           /* of both sides */
    int64_t start_us;       /* by clock_now_us */
    bool solution_was_last; /* to speak */
    bool was_clogged;       /* at a deadlock, a side was writing to a full pipe */
};

struct interaction {
    struct outcome solution, interactor;
    /* The interactor ended before it could know that the solution had. Its verdict is then on
     * what the solution said, and comes before any failure of the solution's. */
    bool interactor_was_first;
    struct dialogue dialogue;
    const char *transcript; /* its last lines, escaped; "> " is the solution, "< " the interactor */
};

/* Whether an interactor that ended so has no more use for the solution. */
typedef bool rejects_function(const struct outcome *interactor, const void *context);

/* A deadlock stops the solution with STOP_DEADLOCK. */
bool interaction_run(struct worker *worker, struct arena *arena, const struct launch *solution,
                     const struct launch *interactor, rejects_function *rejects,
                     const void *context, struct interaction *interaction, struct error *error);
