/* What is said of one output, by a comparer or by a checker program. */
#pragma once

#include "model/comparison.h"
#include "model/report.h"

/* How a checker spoke, whatever its protocol makes of that. */
struct manner {
    int exit_code;
    bool has_testlib_words;    /* with the status, other than 0, that goes with them */
    bool says_ok;              /* as testlib does */
    const char *words;         /* the start of its stdout and stderr, unescaped; NULL if not run */
    enum protocol sounds_like; /* testlib, unless it exited with 0 and printed another's verdict */
};

struct check {
    enum verdict verdict;     /* AC, WA or JE */
    const char *message;      /* as it was said, escaped; never NULL */
    struct position position; /* of the difference that a comparer found */
    struct score points;      /* as many as the checker named, on a scale that its package knows */
    struct score share;       /* of the case's worth, from 0 to 1 */
    const char *hint;         /* the way out of a JE, or NULL */
    struct manner manner;
};

struct explanation check_explain(struct arena *arena, const struct check *check);
