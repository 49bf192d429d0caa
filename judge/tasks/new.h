/* `judge new`: a small problem that works, to start one's own from. */
#pragma once

#include "base/text.h"

struct new_problem {
    const char *folder;
    struct strings files; /* that were written */
};

/* Writes nothing if one of its folders holds files already. */
bool task_new(struct arena *arena, const char *name, struct new_problem *made, struct error *error);
