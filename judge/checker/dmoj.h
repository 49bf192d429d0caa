/* Calls a DMOJ checker, which is a Python module with a function check(). */
#pragma once

#include "model/program.h"

/* Whether the program is one Python file, as such a checker must be. */
bool dmoj_can_call(const struct program *checker);

/* A program that takes IN OUT ANS, calls the module, and ends as a testlib checker does. */
struct program dmoj_caller(struct arena *arena, const struct program *checker);
