/* Finds the one failing test in an input that starts with a count of tests. */
#pragma once

#include "engine/engine.h"
#include "model/explanation.h"

/* For a case that got WA. Returns the notes that show its first failing test alone, or none if no
 * split could be checked within a small budget of time. It runs the program again, so the worker's
 * solution output is lost. */
struct notes one_test_explain(const struct engine *engine, struct worker *worker,
                              struct arena *arena, const struct program *program,
                              const struct test_case *test_case);
