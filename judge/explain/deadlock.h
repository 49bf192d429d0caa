/* Why a solution and its interactor wait for each other. */
#pragma once

#include "engine/trial.h"

/* For a trial that ended in a deadlock. It may run the case up to twice more. */
const char *deadlock_hint(const struct trial *trial);
