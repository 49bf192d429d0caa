/* Opens gdb on one case. The solution then runs with no limits and no guards. */
#pragma once

#include "model/problem.h"

/* Fails if gdb is missing, or cannot serve such a problem. */
bool gdb_is_usable(const struct problem *problem, struct error *error);

/* With `runs_to_fault` it stops at the user's line of the crash, and else at the start of main. */
bool gdb_open(const struct rules *rules, const struct program *program,
              const struct test_case *test_case, bool runs_to_fault, struct error *error);
