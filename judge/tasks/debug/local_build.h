/* The build for debugging: LOCAL on, ONLINE_JUDGE off, with line numbers and run-time checks. */
#pragma once

#include "engine/suite.h"

/* Builds the solution so. With `is_for_gdb` it is not optimised, and a language that gdb cannot
 * follow is an error. A source that does not compile is none. */
bool local_build(const struct suite *suite, struct arena *arena, struct judged_solution *solution,
                 bool is_for_gdb, struct error *error);
