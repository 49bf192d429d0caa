/* The modules and packages beside a Python solution that it imports, directly or through them. */
#pragma once

#include "base/text.h"

enum { PYTHON_MAX_MODULES = 1000 };

/* All names are relative to the folder, as in "lib/graph.py". */
struct python_modules {
    const char *folder;
    struct strings files;
    struct strings passed_over; /* named as standard modules are, and most likely other solutions */
};

/* Only files that end in .py are read, with links resolved too. Fails past the limit. */
bool python_modules_find(struct arena *arena, const char *source_path,
                         struct python_modules *modules, struct error *error);
