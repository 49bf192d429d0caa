/* Lets the command line have the last word on a problem that is being opened. */
#pragma once

#include "model/problem.h"
#include "tasks/settings.h"

/* The limits and the rules. Fails on options that do not go together, or with this problem. */
bool overrides_apply(struct arena *arena, const struct overrides *overrides,
                     struct problem *problem, struct error *error);

/* Keeps the cases that the globs name. Fails if a glob names none. */
bool overrides_choose_cases(const struct overrides *overrides, struct problem *problem,
                            struct error *error);
