/* Makes the cases that a package describes but does not hold. Those of a group with a generated
 * folder go there, beside the committed ones. The others go into the store, so that nothing is
 * written into the package. */
#pragma once

#include "model/problem.h"

struct generate_options {
    bool afresh; /* else only what is missing or stale is made */
    /* On the committed cases, before it answers hand-written ones or those of a generated folder.
     */
    bool tries_reference;
};

/* Sets the paths of the cases that are in the store. A group that lacks its pinned hash is an
 * error, and is left as it was. If the reference fails its trial, the problem loses its generated
 * cases and gets a reference_fault. */
bool generate_cases(struct arena *arena, struct problem *problem, struct generate_options options,
                    struct error *error);
