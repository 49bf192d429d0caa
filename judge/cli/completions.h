/* Tab completion for bash, zsh and fish. */
#pragma once

#include "base/text.h"

/* NULL for another shell. */
const char *completions_for(struct arena *arena, const char *shell, struct error *error);
