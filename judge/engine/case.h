/* The one function that judges a case, and its twin that makes an answer. */
#pragma once

#include "engine/trial.h"
#include "model/report.h"

/* Adds the evidence of a failed trial, whose output is still in its worker. */
typedef void explain_function(const struct trial *trial, struct notes *notes);

/* Runs a solution on a case, which need not be one of a problem's, and judges it. Its output stays
 * in worker_solution_output. A fault of the judge or the checker is JE. With no `explain`, a
 * failure has only its headline. The result has no score; see score_case. */
struct result engine_judge(const struct engine *engine, struct worker *worker, struct arena *arena,
                           const struct program *program, const struct test_case *test_case,
                           explain_function *explain);

/* Runs a reference on a case under these limits, and checks nothing. Unless the verdict is a
 * failure, worker_solution_output holds the case's answer. */
struct result engine_answer(const struct engine *engine, struct worker *worker, struct arena *arena,
                            const struct program *reference, const struct test_case *test_case,
                            struct limits limits, explain_function *explain);
