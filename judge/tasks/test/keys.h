/* The keys of `--watch`. Each runs another command of the judge on the same solution. */
#pragma once

#include "tasks/settings.h"

extern const char keys_help[];

/* Does nothing for any other key, and returns false. `failed_case` may be NULL. */
bool keys_act(int key, const struct settings *settings, struct strings operands,
              const char *failed_case);
