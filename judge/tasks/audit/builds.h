/* Builds mutants, in the scratch folder and never in the cache. */
#pragma once

#include "tasks/audit/state.h"

/* Fills in auditing->mutants. Those that one program can hold are then alive, and the others
 * waiting. Mutants that the compiler rejects are left out, until it takes the rest. */
void builds_combine(struct auditing *auditing);

/* Goes without the combined program: every mutant waits for a build of its own. */
void builds_separate(struct auditing *auditing, const char *cause);

/* Gives the mutant a program that is the original with its change and nothing more. It is then
 * alive, or else unbuilt. */
void builds_make_alone(struct auditing *auditing, struct worker *worker,
                       struct tried_mutant *tried);
