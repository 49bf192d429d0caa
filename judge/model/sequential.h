/* Decides from pairs of noisy measurements whether something moved past a threshold.
 *
 * Each pair votes, and the tally walks until it reaches one of two bounds, as in Wald's sequential
 * test. That assumes nothing of the noise but that it strikes both sides alike. If noise alone
 * takes one pair in five past the threshold, the tally reaches 8 before -3 once in 65,000 times.
 *
 * For example, with a threshold of 10% and 5 ms, the tally for "slower" goes:
 *
 *     before  after   vote                                 tally
 *     100 ms  130 ms  +1: past the threshold                  1
 *     140 ms  135 ms  -1: noise struck the old side           0
 *     100 ms  250 ms  +2: past it, even when halved           2
 *     100 ms  131 ms  +1, and five more such pairs            8   confirmed
 *
 * Meanwhile the tally for "faster" has reached -3, and that direction is dismissed. */
#pragma once

#include "base/units.h"

#include <stddef.h>

/* A change counts if it is above both. */
struct threshold {
    double share; /* of the smaller figure */
    int64_t floor;
};

enum direction { DIRECTION_NONE, DIRECTION_UP, DIRECTION_DOWN };

enum direction threshold_crossing(struct threshold threshold, int64_t before, int64_t after);

enum { SEQUENTIAL_MAX_PAIRS = 40 };

struct sequential_test {
    struct threshold threshold;
    int votes_to_confirm, votes_to_dismiss;
    int ups, downs; /* the tally for each direction */
    size_t count;
    int64_t before[SEQUENTIAL_MAX_PAIRS], after[SEQUENTIAL_MAX_PAIRS];
};

struct sequential_test sequential_of_time(struct threshold threshold);

/* Memory hardly varies, so fewer votes do. */
struct sequential_test sequential_of_memory(struct threshold threshold);

/* Does nothing once the test is settled. */
void sequential_add(struct sequential_test *test, int64_t before, int64_t after);
bool sequential_is_settled(const struct sequential_test *test);
enum direction sequential_direction(const struct sequential_test *test);

/* The pair with the median ratio. There must be one. */
void sequential_typical(const struct sequential_test *test, int64_t *before, int64_t *after);
