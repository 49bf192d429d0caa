/* Runs the mutants on the problem's cases, the cheapest first. */
#pragma once

#include "tasks/audit/state.h"

/* Runs the original on every case. Fails if it is not accepted. Where the time does not suffice,
 * a warning says so and no mutant is left to try. */
bool screen_watch_cases(struct auditing *auditing, struct error *error);

/* Shares the time among the living mutants, so that the dear cases come last for all of them. */
void screen_living(struct auditing *auditing, int64_t deadline_us);

/* Builds and tries the waiting mutants, the most telling first. */
void screen_waiting(struct auditing *auditing, int64_t deadline_us);
