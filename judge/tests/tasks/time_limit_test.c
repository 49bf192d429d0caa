/* From the times of solutions to a limit. */
#include "tasks/time_limit/bounds.h"
#include "tests/test.h"

TEST(a_limit_is_the_margin_rounded_up)
{
    ck_assert_int_eq(bounds_limit_for(&(struct timing){0}, 0), 500 * MILLISECOND);
    ck_assert_int_eq(bounds_limit_for(&(struct timing){0}, 250 * MILLISECOND), 500 * MILLISECOND);
    ck_assert_int_eq(bounds_limit_for(&(struct timing){0}, 251 * MILLISECOND), SECOND);
    struct timing wide = {.lower_margin = 5, .resolution_us = SECOND};
    ck_assert_int_eq(bounds_limit_for(&wide, 410 * MILLISECOND), 3 * SECOND);
    ck_assert_int_eq(bounds_scale(SECOND, 1e300), MAX_DURATION_US);
}

TEST(only_cases_that_bound_the_limit_and_ended_count)
{
    struct solution solution = {0};
    struct expectation small = {SCOPE_GLOBS, "small", STRINGS("small"), .bound = BOUND_LOWER};
    LIST_PUSH(test_arena, &solution.expectations, small);
    struct result results[] = {
        {"small/1", VERDICT_AC, .outcome.cpu_us = 10},
        {"small/2", VERDICT_TLE, .outcome.cpu_us = 20},
        {"large/1", VERDICT_AC, .outcome.cpu_us = 30},
    };
    struct run run = {.solution = "a.c", .results = {results, COUNT_OF(results), 0}};
    struct solution_time slowest = {0};
    bounds_note_slowest(&solution, &run, &slowest);
    ck_assert_int_eq(slowest.cpu_us, 10);
    ck_assert_str_eq(slowest.solution, "a.c");
}
