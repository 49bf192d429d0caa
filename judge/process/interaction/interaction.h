/* Runs a solution against an interactor.
 *
 *     solution --pipe--> worker --pipe--> interactor
 *     solution <--pipe-- worker <--pipe-- interactor
 *
 * The worker passes every byte on, so it has the transcript. That triples the cost of a round trip,
 * and the solution pays a part, so a long talk goes through one pipe each way instead. Either way
 * the worker holds both ends of what a side reads: it alone decides when that side sees the end of
 * its input, and neither side ever gets SIGPIPE. */
#pragma once

#include "process/interaction/relay.h"
#include "process/worker.h"

enum relaying {
    RELAY_IF_SHORT, /* a talk that turns out long is broken off, and must be started anew */
    RELAY_ALWAYS,
    RELAY_NEVER,
};

/* How the talk went, for telling why it did not end well. */
struct dialogue {
    bool is_unrecorded; /* it had no relay: only the times are known, to a hundredth of a second */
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
    bool was_broken_off; /* as too long to relay; nothing else here counts then */
    struct dialogue dialogue;
    const char *transcript; /* its last lines, escaped; "> " is the solution, "< " the interactor */
};

/* Whether an interactor that ended so has no more use for the solution. */
typedef bool rejects_function(const struct outcome *interactor, const void *context);

struct interaction_request {
    const struct launch *solution, *interactor;
    rejects_function *rejects;
    const void *context; /* for that */
    enum relaying relaying;
};

/* A deadlock stops the solution with STOP_DEADLOCK. */
bool interaction_run(struct worker *worker, struct arena *arena,
                     const struct interaction_request *request, struct interaction *interaction,
                     struct error *error);
