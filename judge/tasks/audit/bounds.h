/* Stated bounds that no case touches: those of the description, and each group's own. */
#pragma once

#include "tasks/audit/state.h"

/* Such a bound is a weakness once a valid input is made that touches it. */
void bounds_audit(struct auditing *auditing, int64_t deadline_us);
