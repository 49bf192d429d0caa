/* What a failed trial itself shows: its input and output, its stderr, and hints. */
#pragma once

#include "engine/trial.h"

/* An explain_function. It runs the solution no further, unless it is in a deadlock. */
void evidence_add(const struct trial *trial, struct notes *notes);
