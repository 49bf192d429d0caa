/* The table of targets. */
#pragma once

#include "base/list.h"
#include "tasks/export/target.h"

/* NULL if there is none of that name. */
const struct target *targets_find(const char *name);
struct strings targets_names(struct arena *arena);
