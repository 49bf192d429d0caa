/* What a problem has and its target cannot express. */
#pragma once

#include "tasks/export/draft.h"

/* Refuses a problem that would be another one without it, and names the rest in the draft. */
bool losses_name(struct draft *draft);
