/* The first thing to say of a trial. */
#pragma once

#include "engine/trial.h"

/* For a failure, its headline and the rest of what its checker said; for a pass, any warnings. */
struct explanation headline_of(const struct trial *trial);
