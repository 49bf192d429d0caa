/* One submission's work on one problem, from its files to its run in the report. */
#pragma once

#include "tasks/grade/assess.h"
#include "tasks/grade/course.h"

struct work {
    const struct submission *submission;
    struct layout layout;
    uint64_t hash; /* see identity_of_work */
    struct run run;
};

/* Gives each work, whose layout was found, its run. */
bool work_assess(struct arena *arena, struct assessment *assessment, struct work **works,
                 size_t count, struct error *error);

/* The run of a work that has no program. */
struct run work_run_without_program(struct arena *arena, const struct work *work,
                                    const struct problem *problem);
