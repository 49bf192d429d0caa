/* `judge add`: a case from stdin, with an answer that the user gives or accepts. */
#pragma once

#include "tasks/settings.h"

struct add_task {
    const struct settings *settings;
    const char *source, *where; /* `where` may be NULL */
    const char *answer;         /* or NULL */
    bool accepts_output;        /* as the answer, unasked */
    void (*show)(const struct result *result);
};

struct added_case {
    const char *input_path; /* NULL if the user dropped it */
    const char *folder;     /* to name as PROBLEM, if `judge test` would not look there; or NULL */
    bool has_answer;
    bool needs_answer; /* with one, the package would have taken it */
};

/* Asks for the answer only on a terminal. A solution that fails does not stop the saving. */
bool task_add(struct arena *arena, const struct add_task *task, struct added_case *added,
              struct error *error);
