/* Grades solutions against a reference that is measured beside them. */
#pragma once

#include "engine/suite.h"
#include "model/rubric.h"

struct assess_request {
    struct problem *problem; /* where a case has no answer, it gets the reference's */
    const struct rubric *rubric;
    const struct source *reference;
    struct engine_options engine;
    bool takes_fingerprints, diagnoses;
};

/* Judges the solutions, and gives their runs sections and grades. One that this machine cannot
 * build is JE, with no grade. Fails unless the reference passes every case. */
bool assess(struct arena *arena, const struct assess_request *request,
            struct judged_solution *solutions, size_t count, struct error *error);
