/* The two runs that a diff compares, and one case of both. */
#pragma once

#include "engine/suite.h"
#include "model/regression.h"

struct side {
    const char *label;
    const struct run *run;
    const struct program *program; /* NULL for a saved run; else its results match the cases */
};

struct sides {
    const struct suite *suite; /* needed only for a side with a program */
    struct side before, after;
    struct thresholds thresholds;
};

struct paired_case {
    const struct sides *sides;
    struct worker *worker;
    struct result_pair *pair;
    const struct test_case *test_case; /* NULL if both sides are saved */
};

bool sides_are_live(const struct sides *sides);

struct paired_case paired_case_of(const struct sides *sides, struct worker *worker,
                                  struct result_pair *pair);

struct result *paired_result(const struct paired_case *paired, const struct side *side);

/* Keeps only the verdict and the figures. A saved side repeats what it said. */
struct result paired_run_again(const struct paired_case *paired, const struct side *side);
