/* Writes the one C or C++ file in which a target finds a problem's programs: embedded/wrapper.c,
 * the setup that it reads, and the programs themselves. */
#pragma once

#include "checker/compare_rules.h"
#include "tasks/export/portable.h"

/* These two follow embedded/wrapper.c. */
enum role { ROLE_CHECKER, ROLE_INTERACTOR, ROLE_VALIDATOR };
enum telling { TELLS_NOTHING, TELLS_FRACTION, TELLS_PERCENT, TELLS_POINTS, TELLS_POINTS_ALWAYS };

struct wrapped_program {
    enum role role;
    struct portable portable;
};

/* What the programs are told of one case, and what it is worth. */
struct wrapped_case {
    const struct test_case *original;
    double points, worth;
    bool is_whole;
    struct strings args;
};

struct wrapped_cases {
    struct wrapped_case *items;
    size_t count, capacity;
};

struct comparisons {
    struct compare_rules *items;
    size_t count, capacity;
};

struct wrapping {
    enum protocol judge;
    enum telling telling;
    bool needs_cpp;
    bool holds_answers; /* as the target gives the programs none */
    LIST(struct wrapped_program) programs;
    struct comparisons comparisons; /* if there are any, a comparer follows the programs */
    struct wrapped_cases cases;     /* one for all, one for each, or none if flags tell */
};

/* Whether the wrapper can hold it: one file of C or C++, or a script. */
bool wrapper_can_hold(const struct portable *portable);

/* The file is named STEM.c or STEM.cpp. */
bool wrapper_source(struct draft *draft, const struct wrapping *wrapping, const char *stem,
                    struct portable *made);

/* A testlib checker that only compares, and needs no wrapper round it. */
struct portable wrapper_lone_comparer(struct arena *arena, struct comparisons comparisons);
