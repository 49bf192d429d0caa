/* The parts of the loader of Hydro's test data. */
#pragma once

#include "package/common/subtasks.h"

/* `time` and `memory`, which the top level, a subtask and a case may each have. */
bool hydro_read_limits(const struct node *map, struct limits *limits, struct error *error);

/* Adds the cases that the configuration lists, or else those that their names give. */
bool hydro_add_cases(struct arena *arena, struct problem *problem, const struct node *root,
                     struct error *error);

/* Accounts for the keys that loading has not applied. The programs must be known. */
void hydro_warn_of_unapplied(struct arena *arena, struct problem *problem, const struct node *root);

/* Adds the cases of the older config.ini. */
bool hydro_add_ini_cases(struct arena *arena, struct problem *problem, const char *path,
                         struct error *error);
