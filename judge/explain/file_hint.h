/* A source that opens an input file which the problem does not give it. */
#pragma once

#include "engine/trial.h"

/* `source` is the solution's text. NULL if nothing shows that it needs such a file. */
const char *file_hint_find(const struct trial *trial, const char *source);
