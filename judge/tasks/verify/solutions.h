/* Holds each of a problem's own solutions to what is expected of it. */
#pragma once

#include "engine/reuse.h"
#include "tasks/settings.h"
#include "tasks/verify/verification.h"

/* Derives the problem's time limit on the way, if it states none; warnings go to the report. */
void verify_solutions(struct arena *arena, struct problem *problem, const struct engine *engine,
                      struct reuse *reuse, const struct settings *settings,
                      struct verification *found, struct report *report);
