/* Says what became of the mutants. */
#pragma once

#include "tasks/audit/state.h"

/* Counts them, and adds a finding for each that passes every case and for each run of lines that no
 * case reaches, with the sources that those are in. */
void survivors_report(struct auditing *auditing);
