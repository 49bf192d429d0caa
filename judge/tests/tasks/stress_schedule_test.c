/* Which inputs a search from a description makes, and which it spares itself. */
#include "tasks/stress/reach.h"
#include "tasks/stress/schedule.h"
#include "tasks/stress/seen.h"
#include "tests/test.h"

static struct schedule schedule_for(int64_t first_seed, int64_t largest_n)
{
    bool applies[SHAPE_COUNT] = {
        [SHAPE_ALL_EQUAL] = true, [SHAPE_CHAIN] = true, [SHAPE_PYTHON_DICT] = true};
    return schedule_new(first_seed, largest_n, applies);
}

static struct step nth_step(const struct schedule *schedule, enum stage stage, int64_t position)
{
    return schedule_step(schedule, schedule_start(schedule, stage) + position);
}

TEST(stages_come_in_order_and_each_step_has_its_own_seed)
{
    struct schedule schedule = schedule_for(7, 200000);
    ck_assert_int_eq(schedule_step(&schedule, 0).request.scale, SCALE_SMALLEST);
    enum stage stage = STAGE_SMALL;
    for (int64_t index = 0; index < 1000; index++) {
        struct step step = schedule_step(&schedule, index);
        if (index == schedule_start(&schedule, stage + 1)) stage++;
        ck_assert_int_eq(step.stage, stage);
        ck_assert_uint_eq(step.request.seed, (uint64_t)(7 + index));
        if (stage <= STAGE_BOUNDS) ck_assert_int_le(step.request.n, SCHEDULE_SMALL_N);
    }
    ck_assert_int_eq(stage, STAGE_MIXED);
}

TEST(the_largest_come_once_in_each_shape_that_applies)
{
    struct schedule schedule = schedule_for(1, 200000);
    enum input_shape wanted[] = {SHAPE_RANDOM, SHAPE_CHAIN, SHAPE_ALL_EQUAL, SHAPE_PYTHON_DICT};
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        struct step step = nth_step(&schedule, STAGE_LARGEST, (int64_t)i);
        ck_assert_int_eq(step.request.scale, SCALE_LARGEST);
        ck_assert_int_eq(step.request.shape, wanted[i]);
    }
    ck_assert_int_eq(nth_step(&schedule, STAGE_LARGEST, COUNT_OF(wanted)).stage, STAGE_MIXED);
}

TEST(sizes_double_up_to_half_the_largest)
{
    struct schedule schedule = schedule_for(1, 200000);
    struct text sizes = {.arena = test_arena};
    for (int64_t i = 0; i < SCHEDULE_GROWING_STEPS; i++) {
        struct step step = nth_step(&schedule, STAGE_GROWING, i);
        if (!step.is_void) text_printf(&sizes, " %d", (int)step.request.n);
    }
    ck_assert_str_eq(text_string(&sizes),
                     " 24 48 97 195 390 781 1562 3125 6250 12500 25000 50000 100000");
}

TEST(mixed_sizes_are_of_every_magnitude_whatever_the_largest)
{
    int64_t largests[] = {0, 1, 200000, INT64_MAX};
    for (size_t i = 0; i < COUNT_OF(largests); i++) {
        struct schedule schedule = schedule_for(1, largests[i]);
        int64_t most = 0;
        for (int64_t position = 0; position < 5000; position++) {
            int64_t n = nth_step(&schedule, STAGE_MIXED, position).request.n;
            ck_assert_int_ge(n, 1);
            most = larger(most, n);
        }
        ck_assert_int_le(most, larger(largests[i], 64));
        ck_assert_int_ge(most, largests[i] / 2);
    }
}

TEST(no_seed_passes_the_last_integer)
{
    struct schedule schedule = schedule_for(INT64_MAX - 3, 100);
    for (enum stage stage = STAGE_BOUNDS; stage <= STAGE_COUNT; stage++)
        ck_assert_int_eq(schedule_start(&schedule, stage), 3);
}

TEST(each_stage_leaves_time_for_the_next)
{
    for (enum stage stage = STAGE_BOUNDS; stage < STAGE_COUNT; stage++)
        ck_assert_int_lt(schedule_deadline_us(stage - 1, SECOND),
                         schedule_deadline_us(stage, SECOND));
    ck_assert_int_eq(schedule_deadline_us(STAGE_MIXED, SECOND), SECOND);
}

TEST(a_reference_is_spared_only_what_is_as_hard_in_every_way)
{
    struct reach reach = {0};
    reach_exclude(test_arena, &reach, (struct input_weight){1000, 8000, true});
    ck_assert(!reach_covers(&reach, (struct input_weight){1000, 2000, true}));
    ck_assert(reach_covers(&reach, (struct input_weight){999, 80000, true}));
    ck_assert(reach_covers(&reach, (struct input_weight){2000, 8000, false}));

    reach_exclude(test_arena, &reach, (struct input_weight){1, 100000, false});
    ck_assert(!reach_covers(&reach, (struct input_weight){5, 100000, true}));
    ck_assert(reach_covers(&reach, (struct input_weight){5, 20, true}));
}

TEST(an_input_belongs_to_its_lowest_seed_in_any_order)
{
    struct seen_inputs seen = {0};
    ck_assert(!seen_earlier(test_arena, &seen, 0, 9));
    ck_assert(!seen_earlier(test_arena, &seen, 0, 4));
    ck_assert(seen_earlier(test_arena, &seen, 0, 5));
    ck_assert_int_eq(seen.count, 1);
    for (uint64_t i = 1; i < 3 * (uint64_t)SEEN_MAX_INPUTS; i++)
        if (seen_earlier(test_arena, &seen, i * UINT64_C(0x9e3779b97f4a7c16), 10))
            ck_abort_msg("a new input was taken for a repeat");
    ck_assert_int_eq(seen.count, SEEN_MAX_INPUTS);
    ck_assert(seen_earlier(test_arena, &seen, 0, 5));
}
