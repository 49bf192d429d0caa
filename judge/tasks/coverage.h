/* What a pass does not show, said in one line. */
#pragma once

#include "model/problem.h"

/* Gives a run that passed its caveat, if it has one: only samples or chosen cases were run, the
 * limits were our defaults, or this machine lacks a guard. */
void coverage_note(struct arena *arena, const struct problem *problem, bool is_guarded,
                   struct run *run);
