/* Turns witnesses into findings that a user can repeat by hand. */
#pragma once

#include "tasks/audit/state.h"

/* Exposes each mutant that has a witness, by a new case that is known or else by one of its own.
 * That mutant is first built alone, and must again pass every case and fail on its witness. */
void prove_mutants(struct auditing *auditing);

/* Adds a finding for each accepted solution that has a witness. */
void prove_disagreements(struct auditing *auditing);
