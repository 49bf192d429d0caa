/* How a program's time grows with the size of its input, as a power of that size. */
#pragma once

#include "base/list.h"
#include "base/units.h"

struct timed_size {
    int64_t n, cpu_us;
};

struct timed_sizes {
    struct timed_size *items;
    size_t count, capacity;
};

/* The time at n is start_us + (last.cpu_us - start_us) * (n / last.n) ^ exponent. */
struct growth {
    bool is_known;
    double exponent;
    int64_t start_us;       /* what the program takes on any input */
    struct timed_size last; /* the largest that was measured */
};

/* Fits the largest few of the runs, which must be in order of size. It is not known unless two
 * sizes far apart took clearly longer than `start_us`. */
struct growth growth_fit(struct timed_sizes runs, int64_t start_us);

/* The growth must be known. The estimate is at most a thousand years. */
int64_t growth_estimate_us(const struct growth *growth, int64_t n);

/* To two digits at most, as befits an estimate: "40 s", "12 min", "3 days". */
struct figure growth_show_estimate(int64_t us);
