/* `judge test`: one solution on one problem. */
#pragma once

#include "tasks/settings.h"

struct test_task {
    const struct settings *settings;
    const char *source, *where; /* `where` may be NULL */
    bool shows_all;             /* the notes hold whole texts, of passes too */
    struct strings *watched;    /* or NULL; gets the paths that the result depends on */
};

/* Adds one run to the report. */
bool task_test(struct arena *arena, const struct test_task *task, struct report *report,
               struct error *error);
