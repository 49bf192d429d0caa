/* Looks for valid inputs on which a living mutant, or another accepted solution, fails. */
#pragma once

#include "tasks/audit/state.h"

/* Gives them their witnesses. It ends at the deadline, or earlier by the time that proving those
 * will take; or when a long run of inputs has shown nothing. */
void search_witnesses(struct auditing *auditing, int64_t deadline_us);
