/* Shrinking by a written description. */
#include "base/file.h"
#include "input/generate.h"
#include "input/shrink.h"
#include "tests/test.h"

struct fault {
    const struct spec *spec;
    const char *needle; /* an input fails while it holds this */
};

static bool still_fails(const char *input, void *context)
{
    const struct fault *fault = context;
    struct error error;
    ck_assert_msg(spec_check(fault->spec, bytes_of(input), &error), "%s in\n%s", error.message,
                  input);
    return strstr(input, fault->needle);
}

static const char *shrunk(const char *description, const char *needle)
{
    struct error error;
    struct bytes input;
    struct fault fault = {spec_parse(test_arena, description, "", (struct strings){0}, &error),
                          needle};
    struct input_request request = {.scale = SCALE_LARGEST};
    do {
        request.seed++;
        ck_assert(input_generate(test_arena, fault.spec, &request, &input, &error));
    } while (!strstr(input.data, needle));
    return shrink(test_arena,
                  &(struct shrink_request){input.data, .try = still_fails, .context = &fault,
                                           .deadline_us = INT64_MAX, .spec = fault.spec});
}

TEST(it_stops_at_the_lower_bounds)
{
    ck_assert_str_eq(
        shrunk("t\nrepeat t:\n n\n a[n]\n1 <= t <= 4, 3 <= n <= 20, 17 <= a <= 99", ""),
        "1\n3\n17 17 17\n");
    ck_assert_str_eq(
        shrunk("n\nrepeat n - 1: u v w\n2 <= n <= 30, 5 <= w <= 99, tree(n, u, v), u < v", ""),
        "2\n1 2 5\n");
    ck_assert_str_eq(shrunk("n m\nrepeat n: g\n2 <= n, m <= 9, g in [ab], |g| = m", ""),
                     "2 2\naa\naa\n");
}

TEST(it_keeps_the_query_that_matters)
{
    ck_assert_str_eq(
        shrunk(
            "n q\nrepeat q: \"set\" p | \"ask\" l r\n1 <= n, q <= 30, 1 <= p <= n, 1 <= l < r <= n",
            "ask"),
        "2 1\nask 1 2\n");
    ck_assert_str_eq(shrunk("repeat until \"0\": x\n1 <= x <= 9", "7"), "7\n0\n");
}
