/* The one way to make a case: a generator writes its input, and the reference its answer. */
#pragma once

#include "engine/engine.h"
#include "model/report.h"

/* Runs in `folder` unless that is NULL, and leaves its stdout in worker_tool_output. */
bool make_input(struct worker *worker, const struct program *generator, struct strings args,
                const char *folder, struct error *error);

/* The same, with the origin's arguments and retries. `folder` is emptied for each. */
bool make_input_retrying(struct worker *worker, const struct program *generator,
                         const struct origin *origin, const char *folder, struct error *error);

/* The same, with the origin's arguments and stdin. All its stderr goes to `answer_fd`. */
bool make_input_and_answer(struct worker *worker, const struct program *generator,
                           const struct origin *origin, int answer_fd, struct error *error);

/* Leaves the answer in worker_solution_output, and unless `cpu_us` is NULL says what it took.
 * The case may have no name yet. */
bool make_answer(const struct engine *engine, struct worker *worker,
                 const struct program *reference, const struct test_case *test_case,
                 struct limits limits, int64_t *cpu_us, struct error *error);
