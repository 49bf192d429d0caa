/* The line at which Python, Java or Rust gave up, from what its runtime printed. */
#pragma once

#include "engine/trial.h"

/* One cause, or none unless an uncaught exception or a panic lies in the user's own files. */
struct notes traceback_causes(const struct trial *trial);
