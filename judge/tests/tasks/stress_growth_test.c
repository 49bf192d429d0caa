/* From times at several sizes to an estimate at a larger one. */
#include "base/random.h"
#include "tasks/stress/growth.h"
#include "tests/test.h"

#include <math.h>

static struct growth fit(struct timed_size *runs, size_t count, int64_t start_us)
{
    return growth_fit((struct timed_sizes){runs, count, count}, start_us);
}

TEST(the_time_to_start_is_no_part_of_the_growth)
{
    struct timed_size runs[] = {{100, 50010}, {5000, 75000}, {10000, 150000}, {20000, 450000}};
    struct growth growth = fit(runs, COUNT_OF(runs), 50000);
    ck_assert(growth.is_known);
    ck_assert_double_eq_tol(growth.exponent, 2, 1e-9);
    ck_assert_str_eq(growth_show_estimate(growth_estimate_us(&growth, 200000)).text, "40 s");
}

TEST(noise_of_a_tenth_moves_the_exponent_little)
{
    uint64_t chance = 1;
    for (int round = 0; round < 300; round++) {
        double exponent = 1 + round % 3;
        struct timed_size runs[5];
        for (size_t i = 0; i < COUNT_OF(runs); i++) {
            double noise = 0.9 + (double)random_below(&chance, 200) / 1000;
            double work_us = 2000 * pow(1 << i, exponent) * noise;
            runs[i] = (struct timed_size){1000 << i, 1000 + (int64_t)work_us};
        }
        ck_assert_double_eq_tol(fit(runs, COUNT_OF(runs), 1000).exponent, exponent, 0.15);
    }
}

TEST(nothing_is_claimed_from_too_little)
{
    struct timed_size quick[] = {{1000, 1100}, {2000, 1500}, {4000, 9000}};
    struct timed_size alike[] = {{1000, 100000}, {1100, 300000}};
    struct timed_size hiccup[] = {{1000, 90000}, {2000, 80000}, {4000, 1200}};
    ck_assert(!fit(NULL, 0, 1000).is_known);
    ck_assert(!fit(quick, COUNT_OF(quick), 1000).is_known);
    ck_assert(!fit(alike, COUNT_OF(alike), 1000).is_known);
    ck_assert(!fit(hiccup, COUNT_OF(hiccup), 1000).is_known);
}

TEST(an_estimate_is_bounded_and_rounded)
{
    struct timed_size runs[] = {{10, 5000}, {20, 5000000}};
    struct growth growth = fit(runs, COUNT_OF(runs), 0);
    ck_assert_str_eq(growth_show_estimate(growth_estimate_us(&growth, INT64_MAX)).text,
                     "1000 years");
    ck_assert_str_eq(growth_show_estimate(1234).text, "1.2 ms");
    ck_assert_str_eq(growth_show_estimate(876543).text, "880 ms");
    ck_assert_str_eq(growth_show_estimate(754 * SECOND).text, "13 min");
}
