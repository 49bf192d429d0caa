/* A package's program that is a folder with a `build` or a `run` script. */
#pragma once

#include "lang/build_result.h"
#include "lang/source/source_set.h"
#include "process/worker.h"

struct build scripted_build(struct worker *worker, struct arena *arena,
                            const struct source_set *set);
