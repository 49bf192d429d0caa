/* The cases of a UOJ problem, and how they are scored. */
#pragma once

#include "base/syntax/document.h"
#include "model/problem.h"

/* Sets the limits too. The kind of problem must be known. */
bool uoj_add_cases(struct arena *arena, struct problem *problem, const struct node *conf,
                   struct error *error);
