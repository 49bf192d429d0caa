/* Files that need no build: executables, and scripts with a #! line. They run where they lie. */
#pragma once

#include "lang/build_result.h"
#include "process/worker.h"

/* Any other file is unsupported. */
struct build runnable_program(struct worker *worker, struct arena *arena, const char *path);
