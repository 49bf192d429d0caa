/* `judge new`: a small problem that works, to start one's own from. */
#pragma once

#include "base/text.h"

enum new_tool { NEW_NO_TOOL, NEW_CHECKER, NEW_INTERACTOR };

struct new_request {
    const char *name;
    enum new_tool tool;
    bool has_subtasks;
};

struct new_problem {
    const char *folder;
    struct strings files;   /* that were written */
    const char *added_tool; /* to a problem that was there already; else NULL */
    bool has_earlier_cases; /* that its new interactor was not written for */
};

/* Writes nothing if one of its folders holds files already, but adds a tool to such a problem. */
bool task_new(struct arena *arena, const struct new_request *request, struct new_problem *made,
              struct error *error);
