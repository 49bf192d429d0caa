/* How checkers and interactors are called, and what their endings mean. */
#pragma once

#include "checker/check.h"
#include "checker/request.h"
#include "process/worker.h"

/* Runs a checker on the solution's output. One that crashes, overruns or says FAIL gives JE. */
struct check checker_run(struct worker *worker, struct arena *arena,
                         const struct check_request *request, int output_fd);

/* The launch of an interactor, whose standard streams are still to be joined. */
struct launch interactor_launch(struct arena *arena, const struct check_request *request);

/* What an interactor said by ending so. */
struct check interactor_check(struct arena *arena, const struct check_request *request,
                              const struct outcome *outcome);

/* The same for a manager, which was the worker's last tool, and whether the protocol has any. */
struct check manager_check(struct worker *worker, struct arena *arena,
                           const struct check_request *request, const struct outcome *outcome);
bool protocol_has_manager(enum protocol protocol);

/* The file that a testlib interactor writes for the checker. */
const char *interactor_log_path(struct arena *arena, const struct check_request *request);

/* Whether its interactors can be run, and whether they leave a log to be checked. */
bool protocol_has_interactor(enum protocol protocol);
bool protocol_has_log(enum protocol protocol);
