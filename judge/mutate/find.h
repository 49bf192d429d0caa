/* Finds the mutants of a source. It runs nothing, and a few of them will not compile:
 *
 *     tokens --> c_statements, python_statements --> expressions --+--> mutants --> combined
 *            \-> declarations -------------------------------------+                        */
#pragma once

#include "mutate/mutant.h"

enum { MUTANTS_MAX = 4000 };

/* The most telling come first, spread over the lines. Past MUTANTS_MAX, the rest are only counted
 * in `left_out`. */
struct mutants mutants_find(struct arena *arena, const struct tokens *tokens, size_t *left_out);
