/* The graded runs of a report, gathered by submission and put in order. */
#pragma once

#include "model/report.h"

struct standing {
    const char *name;
    size_t rank;             /* from 1; equal grades share one; 0 with no grade */
    struct score grade;      /* the mean over the problems; a missing one counts as 0 */
    const struct run **runs; /* one for each problem, or NULL; of two, the later */
};

struct ranking {
    struct strings problems;
    LIST(struct standing) standings; /* best first, then those with no grade */
};

bool run_is_assessed(const struct run *run);

struct hand_in standing_hand_in(const struct standing *standing);

/* It has no standings if the report is no assessment. */
struct ranking ranking_of(struct arena *arena, const struct report *report);
