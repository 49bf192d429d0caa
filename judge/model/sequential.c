/* Counts the votes of a sequential test. */
#include "model/sequential.h"

static bool exceeds(struct threshold threshold, int64_t low, int64_t high)
{
    return high - low > threshold.floor && (double)(high - low) > threshold.share * (double)low;
}

enum direction threshold_crossing(struct threshold threshold, int64_t before, int64_t after)
{
    if (exceeds(threshold, before, after)) return DIRECTION_UP;
    return exceeds(threshold, after, before) ? DIRECTION_DOWN : DIRECTION_NONE;
}

struct sequential_test sequential_of_time(struct threshold threshold)
{
    return (struct sequential_test){threshold, .votes_to_confirm = 8, .votes_to_dismiss = 3};
}

struct sequential_test sequential_of_memory(struct threshold threshold)
{
    return (struct sequential_test){threshold, .votes_to_confirm = 4, .votes_to_dismiss = 1};
}

/* A pair that is past the threshold by a factor of two as well has a second vote. */
static void vote(const struct sequential_test *test, int *tally, int64_t low, int64_t high)
{
    if (*tally <= -test->votes_to_dismiss) return;
    if (exceeds(test->threshold, low, high))
        *tally += 1 + exceeds(test->threshold, low, high / 2);
    else
        *tally -= 1;
}

void sequential_add(struct sequential_test *test, int64_t before, int64_t after)
{
    if (sequential_is_settled(test)) return;
    test->before[test->count] = before;
    test->after[test->count++] = after;
    vote(test, &test->ups, before, after);
    vote(test, &test->downs, after, before);
}

enum direction sequential_direction(const struct sequential_test *test)
{
    if (test->ups >= test->votes_to_confirm) return DIRECTION_UP;
    return test->downs >= test->votes_to_confirm ? DIRECTION_DOWN : DIRECTION_NONE;
}

bool sequential_is_settled(const struct sequential_test *test)
{
    if (sequential_direction(test) || test->count == SEQUENTIAL_MAX_PAIRS) return true;
    /* Noise only adds, so one pair of figures below the floor rules a change out. */
    size_t last = test->count - 1;
    if (test->count && larger(test->before[last], test->after[last]) <= test->threshold.floor)
        return true;
    return larger(test->ups, test->downs) <= -test->votes_to_dismiss;
}

static double ratio_at(const struct sequential_test *test, size_t index)
{
    return (double)test->after[index] / (double)larger(test->before[index], 1);
}

void sequential_typical(const struct sequential_test *test, int64_t *before, int64_t *after)
{
    size_t best = 0;
    for (size_t i = 0; i < test->count; i++) {
        size_t below = 0, above = 0;
        for (size_t j = 0; j < test->count; j++) {
            below += ratio_at(test, j) < ratio_at(test, i);
            above += ratio_at(test, j) > ratio_at(test, i);
        }
        if (2 * below <= test->count && 2 * above <= test->count) best = i;
    }
    *before = test->before[best];
    *after = test->after[best];
}
