/* What no submission may read, include or link to. */
#pragma once

#include "model/problem.h"

/* Real paths, none of them below an earlier one. */
struct secrets {
    struct arena *arena;
    struct strings paths;
};

/* `path` may be NULL. */
void secrets_add(struct secrets *secrets, const char *path);

/* Its folders, and the cases and programs of it that lie elsewhere. */
void secrets_add_problem(struct secrets *secrets, const struct problem *problem);

/* The folders and records of earlier feedback in the working folder, which quote answers. */
void secrets_add_feedback(struct secrets *secrets);

/* The paths in $JUDGE_HIDE, one a line. */
void secrets_add_from_environment(struct secrets *secrets);
