/* The line at which Python, Java or Rust gave up, from what its runtime printed. */
#pragma once

#include "engine/trial.h"

/* One cause, or none unless an uncaught exception or a panic lies in the user's own files. */
struct notes traceback_causes(const struct trial *trial);

struct python_frame {
    const char *file, *function;
    int64_t line;
};

/* Reads `  File "a.py", line 3, in f`; faulthandler leaves the last comma out. */
bool traceback_python_frame(struct arena *arena, const char *text, struct python_frame *frame);
