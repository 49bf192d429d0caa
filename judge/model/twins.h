/* Submissions that are the same: byte for byte, or but for names, comments and layout. */
#pragma once

#include "model/report.h"

/* Gives the runs that share a work_hash the marks of the best of them. Noise only ever costs
 * marks, so those are the truest. */
void twins_level(struct report *report);

/* A line for each set of submissions that share a likeness on one problem. Not escaped. */
struct strings twins_describe_alike(struct arena *arena, const struct report *report);

/* The other submissions that share the run's likeness. */
struct strings twins_alike(struct arena *arena, const struct report *report, const struct run *run);
