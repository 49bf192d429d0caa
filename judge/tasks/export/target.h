/* One judge's kind of package. A target is a file in targets/ and a row in targets.c. */
#pragma once

#include <stdbool.h>

/* What not every target can express. losses.c names each that a problem needs in vain. */
enum ability {
    ABLE_FILE_IO = 1 << 0,
    ABLE_CASE_LIMITS = 1 << 1,
    ABLE_OUTPUT_LIMIT = 1 << 2,
    ABLE_CASE_ARGUMENTS = 1 << 3, /* and files, for the solution */
    ABLE_MULTI_PASS = 1 << 4,
    ABLE_UNBOUNDED = 1 << 5,
    ABLE_MINIMISE = 1 << 6,
    ABLE_BEST_CASE = 1 << 7, /* a group pays for the best of its cases */
    ABLE_PASS_FAIL = 1 << 8, /* a problem need have no points */
    ABLE_SELF_TESTS = 1 << 9,
    ABLE_VALIDATOR = 1 << 10,
    ABLE_MANAGER = 1 << 11,
    ABLE_OUTPUT_ONLY = 1 << 12,
};

struct draft;

struct target {
    const char *name;  /* for --to */
    const char *title; /* for messages */
    unsigned abilities;
    bool has_top_folder; /* in a zip, one named for the problem holds everything */

    /* Adds the files. It may first rearrange the draft's groups. */
    bool (*write)(struct draft *draft);
};
