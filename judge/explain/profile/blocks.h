/* How many blocks of memory a native solution allocates, and how many it never frees. */
#pragma once

#include "explain/subject.h"

struct blocks {
    bool is_known;
    int64_t allocated, unfreed;
};

/* Runs the build that was judged once more. */
struct blocks blocks_count(const struct subject *subject);
