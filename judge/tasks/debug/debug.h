/* `judge debug`: a local build of one solution, with all that it prints passed on as it comes. */
#pragma once

#include "tasks/settings.h"

struct debug_task {
    const struct settings *settings;
    const char *source, *where; /* `where` may be NULL */
    bool opens_gdb;
    bool talks; /* the user plays the interactor, as in any problem that lacks its own */
    void (*show_start)(const char *case_name);
    void (*show_result)(const struct result *result);
};

/* The run has a result for each case that was run, and no score. */
bool task_debug(struct arena *arena, const struct debug_task *task, struct run *run,
                struct error *error);
