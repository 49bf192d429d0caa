/* Explanations that take further runs. They add to a result's notes, and never change a verdict. */
#pragma once

#include "engine/suite.h"

/* Explains one result of a built solution, if it is a WA, TLE, MLE or RE. */
void diagnosis_of_result(const struct engine *engine, struct worker *worker, struct arena *arena,
                         const struct judged_solution *solution, const struct test_case *test_case,
                         struct result *result);

/* Explains each solution's first failure of each kind, unless its run is just as expected. */
void diagnosis_of_runs(const struct suite *suite, struct arena *arena,
                       struct judged_solution *solutions, size_t count);
