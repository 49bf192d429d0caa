/* `judge run`: one solution on stdin, with nothing of its problem but the limits and the
 * names of its files. */
#pragma once

#include "tasks/settings.h"

struct run_once_task {
    const struct settings *settings;
    const char *source;
    /* Gets the output, in pieces, before a crash is looked into. Returns false to get no more. */
    bool (*write_output)(struct bytes piece);
};

/* The result of a source that does not compile is CE, with the compiler's errors as its note. */
bool task_run_once(struct arena *arena, const struct run_once_task *task, struct result *result,
                   struct error *error);
