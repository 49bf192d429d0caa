/* Compiles and judges a bundle as an online judge would: alone, and without the user's macros. */
#pragma once

#include "tasks/bundle/bundled.h"

/* Sets the bundle's run, which speaks of the user's own files, and why_unjudged; or its fault. */
void judge_as_online(struct arena *arena, const struct bundle_task *task, struct bundle *bundle);
