/* Likely causes of a failure that lie in the source, the input or the guards. */
#pragma once

#include "engine/trial.h"

void hints_add(const struct trial *trial, struct notes *notes);
