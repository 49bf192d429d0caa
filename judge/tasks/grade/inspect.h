/* The sections that read a source and do not run it: cppcheck's and clang-format's. */
#pragma once

#include "model/rubric.h"
#include "process/worker.h"

/* Fills in the run's Bug finder and Style, or says why each is skipped. */
void inspect_source(struct worker *worker, struct arena *arena, const char *path,
                    const struct rubric *rubric, struct run *run);
