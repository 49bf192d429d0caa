#include "model/sequential.h"

#include "base/random.h"
#include "tests/test.h"

static const struct threshold tenth = {0.1, 5 * MILLISECOND};

/* Up to 15% more, and one time in eight up to twice as much again. */
static int64_t with_noise(uint64_t *state, int64_t us)
{
    us += (int64_t)random_below(state, (uint64_t)us * 15 / 100);
    return random_below(state, 8) ? us : us + (int64_t)random_below(state, (uint64_t)us);
}

static int count_in_10000(int64_t before_us, int64_t after_us, enum direction direction)
{
    int count = 0;
    for (uint64_t seed = 0; seed < 10000; seed++) {
        uint64_t state = seed << 32;
        struct sequential_test test = sequential_of_time(tenth);
        while (!sequential_is_settled(&test)) {
            int64_t before = with_noise(&state, before_us);
            sequential_add(&test, before, with_noise(&state, after_us));
        }
        count += sequential_direction(&test) == direction;
    }
    return count;
}

TEST(noise_alone_is_no_change)
{
    ck_assert_int_ge(count_in_10000(100000, 100000, DIRECTION_NONE), 9998);
}

TEST(three_tenths_more_or_less_is_seen_through_noise)
{
    ck_assert_int_ge(count_in_10000(100000, 130000, DIRECTION_UP), 9900);
    ck_assert_int_ge(count_in_10000(130000, 100000, DIRECTION_DOWN), 9900);
}

static size_t pairs_needed(struct sequential_test test, int64_t before, int64_t after)
{
    while (!sequential_is_settled(&test)) sequential_add(&test, before, after);
    return test.count;
}

TEST(a_clear_case_takes_few_runs)
{
    ck_assert_uint_eq(pairs_needed(sequential_of_time(tenth), 1000, 4000), 1);
    ck_assert_uint_eq(pairs_needed(sequential_of_time(tenth), 100000, 100000), 3);
    ck_assert_uint_eq(pairs_needed(sequential_of_time(tenth), 100000, 130000), 8);
    ck_assert_uint_eq(pairs_needed(sequential_of_time(tenth), 100000, 300000), 4);
    ck_assert_uint_eq(pairs_needed(sequential_of_memory(tenth), 100000, 100000), 1);
}

TEST(a_difference_that_never_becomes_clear_is_none)
{
    struct sequential_test test = sequential_of_time(tenth);
    while (!sequential_is_settled(&test))
        sequential_add(&test, 100000, test.count % 2 ? 100000 : 120000);
    ck_assert_uint_eq(test.count, SEQUENTIAL_MAX_PAIRS);
    ck_assert_int_eq(sequential_direction(&test), DIRECTION_NONE);
}

TEST(both_the_share_and_the_floor_must_be_passed)
{
    ck_assert_int_eq(threshold_crossing(tenth, 1000, 6000), DIRECTION_NONE);
    ck_assert_int_eq(threshold_crossing(tenth, 1000, 6001), DIRECTION_UP);
    ck_assert_int_eq(threshold_crossing(tenth, SECOND, 1099999), DIRECTION_NONE);
    ck_assert_int_eq(threshold_crossing(tenth, 1100001, SECOND), DIRECTION_DOWN);
}

TEST(the_typical_pair_is_no_outlier)
{
    struct sequential_test test = sequential_of_time(tenth);
    int64_t before, after;
    sequential_add(&test, 100000, 900000);
    sequential_add(&test, 200000, 260000);
    sequential_add(&test, 150000, 130000);
    sequential_typical(&test, &before, &after);
    ck_assert_int_eq(before, 200000);
    ck_assert_int_eq(after, 260000);
}
