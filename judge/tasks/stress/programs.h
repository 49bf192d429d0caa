/* The programs of a stress test, and one input's way through them:
 *
 *     generator SEED --> input --+--> validators
 *     or description             +--> reference --> answer --+
 *                                +--> solution ---> output --+--> verdict */
#pragma once

#include "cases/validators.h"
#include "engine/suite.h"
#include "input/spec.h"
#include "tasks/stress/request.h"

struct stress_programs {
    const struct engine *engine;
    struct judged_solution solution; /* built, or else its build says why not */
    bool wants_sanitized, has_sanitized;
    struct program sanitized; /* the solution again, for inputs from a description */
    const struct spec *spec;  /* that inputs are made from, or NULL if the generator makes them */
    bool has_constraints;     /* from --where */
    struct program generator;
    struct strings generator_args;
    bool has_reference;
    struct program reference;
    struct validators validators;
};

/* Chooses and builds them, and says what was chosen. A solution that is not built is no error. */
bool stress_programs_build(struct arena *arena, const struct stress_request *request,
                           const struct problem *problem, const struct engine *engine,
                           struct stress_programs *programs, struct report *report,
                           struct error *error);
