/* What is said of one output, by a comparer or by a checker program. */
#pragma once

#include "model/report.h"

struct check {
    enum verdict verdict;     /* AC, WA or JE */
    const char *message;      /* as it was said, escaped; never NULL */
    struct position position; /* of the difference that a comparer found */
    struct score points;      /* as many as the checker named, on a scale that its package knows */
    struct score share;       /* of the case's worth, from 0 to 1 */
};
