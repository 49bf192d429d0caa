/* What the shrinker promises of any input: the deadline, no repeats, no growth. */
#include "tests/input/shrink_harness.h"

static bool accept_all(const char *input, void *context)
{
    return input && !context;
}

static const char *shrunk_alone(const char *input, int64_t deadline_us)
{
    return shrink(test_arena,
                  &(struct shrink_request){input, {0}, false, accept_all, NULL, deadline_us, NULL});
}

TEST(one_input_is_enough_to_go_by)
{
    ck_assert_str_eq(shrunk_alone("4\r\n5 -7 9 9 \r\n", INT64_MAX), "1\n0\n");
    ck_assert_str_eq(shrunk_alone("3 10.25 7.5 7.5\n\n-125\n", INT64_MAX), "1 0.01\n\n-1\n");
    ck_assert_str_eq(shrunk_alone("2\n3\n9 8 7\n2\n5 6\n", INT64_MAX), "1\n1\n1\n");
    ck_assert_str_eq(shrunk_alone("", INT64_MAX), "");
}

TEST(nothing_is_tried_past_the_deadline)
{
    ck_assert_str_eq(shrunk_alone("4\n5 -7 9 9\n", clock_now_us()), "4\n5 -7 9 9\n");
}

static bool accept_some(const char *input, void *context)
{
    struct strings *tried = context;
    ck_assert_msg(!strings_contain(*tried, input), "tried twice:\n%s", input);
    strings_push(test_arena, tried, str_copy(test_arena, input));
    return !between(0, 3);
}

static const char *jumble(bool is_wild)
{
    const char *words[] = {"0",
                           "1",
                           "1",
                           "2",
                           "2",
                           "3",
                           "3",
                           "4",
                           "-1",
                           "ab",
                           "007",
                           "\xc3\xa9",
                           "1.5",
                           "9223372036854775807",
                           "-9223372036854775808",
                           "100"};
    struct text text = {.arena = test_arena};
    for (int left = between(1, 14); left--;)
        text_printf(&text, "%s%c", words[between(0, is_wild ? (int)COUNT_OF(words) - 1 : 7)],
                    between(0, 1) ? ' ' : '\n');
    return text_string(&text);
}

TEST(no_jumble_of_words_upsets_it)
{
    for (unsigned seed = 0; seed < 200; seed++) {
        random_state = seed;
        struct strings tried = {0};
        struct shrink_request request = {
            jumble(seed % 3 == 0), {0}, seed % 2, accept_some, &tried, INT64_MAX, NULL};
        if (seed % 5 == 0)
            strings_push(test_arena, &request.examples, seed % 25 ? jumble(false) : "");
        const char *result = shrink(test_arena, &request);
        ck_assert_msg(strlen(result) <= strlen(request.input), "seed %u grew", seed);
    }
}
