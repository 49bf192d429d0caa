/* Keeps noise from costing marks. Noise only ever adds to a figure, so the least of several is
 * the truest; and a machine's speed varies, so the reference runs in turn with the solution. */
#pragma once

#include "engine/suite.h"
#include "model/rubric.h"

/* Runs again each case on which the reference's time sets the allowance. */
void remeasure_reference(const struct suite *suite, const struct rubric *rubric,
                         struct judged_solution *reference);

/* Runs again each accepted case that is over its allowance, and keeps its best figures. Returns,
 * for each solution and case, the figures of the reference to hold it to. */
struct outcome **remeasure(const struct suite *suite, struct arena *arena,
                           const struct rubric *rubric, struct judged_solution *reference,
                           struct judged_solution *solutions, size_t count);
