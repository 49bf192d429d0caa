/* `judge listen`: saves the problems that Competitive Companion sends. */
#pragma once

#include "package/companion/companion.h"

enum { ANY_COMPANION_PORT = -1, MAX_PORT = 65535 };

/* What is NULL, or ANY_COMPANION_PORT, comes from the configuration file if that has it. */
struct listen_task {
    const char *folder, *template_path, *pattern;
    struct strings editor;
    bool has_editor; /* it was given, if only as no words */
    int64_t port;
    bool ends_after_batch;
    void (*show)(const struct companion_problem *problem, const struct import *import,
                 const char *source_name);
};

bool task_listen(struct arena *arena, struct listen_task task, struct error *error);
