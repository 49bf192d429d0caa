/* Shows that a result depends on memory that was never set, and finds where that is read. */
#pragma once

#include "explain/checked/run.h"

enum fresh_memory { MEMORY_OF_STACK, MEMORY_OF_HEAP };

/* `zeroed` is a run with all fresh memory zero. Returns no notes unless a pattern in that part of
 * memory changes what the solution does. Else a NOTE_CAUSE, which has a line if valgrind found one,
 * and perhaps a hint with what the compiler suspects. */
struct notes uninitialised_find(const struct subject *subject, const struct checked_run *zeroed,
                                enum fresh_memory memory);
