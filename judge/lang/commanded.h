/* A solution that is a folder, built by the problem's own command, such as make. */
#pragma once

#include "lang/build_options.h"
#include "lang/build_result.h"
#include "lang/source/source_set.h"
#include "process/worker.h"

/* It is never cached, since nothing tells what the command read. */
struct build commanded_build(struct worker *worker, struct arena *arena,
                             const struct source_set *set, const struct build_options *options);
