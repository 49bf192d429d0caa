/* The files that a problem builds with every solution, however its format names them. */
#pragma once

#include "tasks/export/draft.h"

/* Paths. */
struct linked_files {
    struct strings c, cpp; /* sources; C++ has those of C if it has none of its own */
    struct strings headers;
    struct strings others;
};

bool linked_list(struct draft *draft, struct linked_files *files);

/* What a source is called beside a solution in the language of that suffix. */
const char *linked_name(struct arena *arena, const char *path, const char *suffix);

/* Names those files as lost, and leaves out the solutions in their languages. */
void linked_lose(struct draft *draft, struct strings paths);
