/* Runs a case again in a build with sanitizers, to find the line at fault. */
#pragma once

#include "engine/engine.h"
#include "model/explanation.h"

/* `program` is the ordinary build of the source. Returns notes of the kind NOTE_CAUSE: none if the
 * run shows no fault, or the language has no sanitizers. */
struct notes checked_run_causes(const struct engine *engine, struct worker *worker,
                                struct arena *arena, const struct source *source,
                                const struct program *program, const struct test_case *test_case);
