/* Runs a manager and the processes of a solution, as CMS does.
 *
 *     process 0 <==two FIFOs==> manager <==two FIFOs==> process 1
 *
 * No byte passes through the worker. A process gets the paths of its FIFOs, or has them as its
 * standard streams; then it starts once the manager has opened the one to it, as it would else
 * read the end of its input at once. Nobody gets SIGPIPE, and nobody waits for a dead partner. */
#pragma once

#include "model/rules.h"
#include "process/worker.h"

struct communication_request {
    const struct communication *rules;
    const struct launch *manager, *process; /* with none of the arguments that join them */
    const char *folder;                     /* for the FIFOs */
};

struct communication_outcome {
    struct outcome manager;
    /* That of the process that failed, or else of the busiest, with the CPU time of them all and
     * the greatest memory of any. */
    struct outcome solution;
    size_t process;         /* the index of that one */
    bool manager_was_first; /* that one was seen alive after the manager had ended */
};

/* The failure of a process cancels the others and the manager. A deadlock stops the process that
 * the manager waits for, with STOP_DEADLOCK. */
bool communication_run(struct worker *worker, struct arena *arena,
                       const struct communication_request *request,
                       struct communication_outcome *outcome, struct error *error);
