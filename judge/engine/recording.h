/* The transcript of a talk that was too long to relay, from a second run that is relayed. */
#pragma once

#include "engine/trial.h"

/* Only where a transcript is of use: for a failure, or where the engine keeps copies. It is taken
 * only from a run that ends in the same way, and it never changes the verdict. */
void recording_add(struct trial *trial);
