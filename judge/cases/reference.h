/* The solution that is taken to be right, for answers and as the measure of others. */
#pragma once

#include "engine/engine.h"
#include "model/problem.h"

struct reference_request {
    const char *solution; /* that is to be held against it, or NULL */
    bool must_be_named;   /* by the package: cases that are kept must not rest on a guess */
};

/* The one that the package names. Where it names none, or names the solution itself, another that
 * must pass, with the solution's language first. NULL if there is none at all. */
const struct source *reference_choose(const struct problem *problem,
                                      struct reference_request request);

/* Whether one toolchain builds both, so that the flags of one suit the other. */
bool sources_share_toolchain(const char *a, const char *b);

/* It is trusted: unconfined, with no sanitizers, and with only these flags. */
bool reference_build(const struct engine *engine, struct worker *worker, struct arena *arena,
                     const struct source *source, struct strings flags, struct program *program,
                     struct error *error);
