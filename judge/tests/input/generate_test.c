/* Holds the generator and the checker to each other, over many descriptions. */
#include "base/hash.h"
#include "input/generate.h"
#include "tests/test.h"

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long description takes two lines
static const char *const descriptions[] = {
    "n\na[n]\n1 <= n <= 300\n-10^9 <= a_i <= 10^9",
    "t\nrepeat t:\n  n m\n  a[n]\n  repeat m: u v w\n1 <= t <= 50\n2 ≤ n ≤ 2·10^2, 0 <= m <= "
    "2*10^2\n"
    "-10^9 \\le a_i \\le 10^9\ngraph(n, u, v) simple connected\n1 <= w <= 1e9\nsum(n) <= 2e2",
    "n q\nrepeat q: 1 l r | 2 p x | \"undo\"\n1 <= n, q <= 200\n1 <= l < r <= n\n1 <= p <= n, |x| "
    "<= 1e18",
    "n\nrepeat n - 1: u v\n1 <= n <= 300\ntree(n, u, v)",
    "n\nrepeat n - 1: u v\n2 <= n <= 300\ntree(n, u, v) directed from 0",
    "n\np[n-1]\n1 <= n <= 300\ntree(n, p), p_i <= i",
    "n\np[n]\n1 <= n <= 300\ntree(n, p), 0 <= p",
    "n m\nrepeat m: u v\n1 <= n <= 20, 0 <= m <= 500\ngraph(n, u, v) simple directed acyclic",
    "n m\nrepeat m: u v\n1 <= n <= 20, 1 <= m <= 500\ngraph(n, u, v) simple bipartite connected",
    "n m\nrepeat m: u v\n1 <= n <= 1e9, 0 <= m <= 100\ngraph(n, u, v) acyclic, u < v",
    "n m\nu[m]\nv[m]\n1 <= n <= 30, 0 <= m <= 100\ngraph(n, u, v) loopless directed",
    "n m\nrepeat n: g\n1 <= n, m <= 100, n * m <= 400\ng in [.#ST], |g| = m\n"
    "count(g, \"S\") = 1, count(g, \"T\") = 1",
    "n\nrepeat n: s\n1 <= n <= 100\ns in [ab], 1 <= |s| <= 100, sum(|s|) <= 1000, distinct(s)",
    "s\nw\nbrackets(s), 2 <= |s| <= 301\nw in [a-z], palindrome(w), 0 <= |w| <= |s|",
    "s\ns in [a-z ], |s| <= 100",
    "n\nrepeat n: x y\n1 <= n <= 200\n0 <= x, y <= 11\ndistinct(x, y)",
    "n\nrepeat n: x\n1 <= n <= 100\nreal(x, 3), -0.5 < x <= 10",
    "n\np[n]\nq[n]\n1 <= n <= 300\npermutation(p), permutation(q) from 0",
    "n k\na[n]\nb[n]\n1 <= k <= n <= 300\n1 <= a_1 < a_2 < ... < a_n <= 400, a_i <= b_i <= 500",
    "n\na[n]\nb[n]\n1 <= n <= 300\n1 <= a, b <= 100\ndistinct(a), nonincreasing(b)",
    "n\nrepeat n: k b[k]\n1 <= n <= 50, 0 <= k <= n, 1 <= b <= n, distinct(b), sum(k) <= 100",
    "repeat until end: a b\n0 <= a, b <= 2^64 - 1, a != b",
    "repeat r until \"0 0\":\n  n m\n  a[k until end]\n1 <= r <= 20, 0 <= n, m <= 1, 1 <= k <= 9, "
    "a in {2, 3, 5}",
    "x y\n1 <= x <= 10^200\n-10^50 < y < 10^50",
    "n\nrepeat n: d[n]\n1 <= n <= 20, 0 <= d <= 9, symmetric(d)",
    "n\nrepeat n: g\n1 <= n <= 20, g in [01], |g| = n, symmetric(g)",
    "t\nrepeat t:\n  n s\n  a[n]\n1 <= t <= 10, 1 <= n <= 30, 1 <= s <= 100, 1 <= a <= 50, sum(a) "
    "= s per test",
    "n k op\n1 <= n <= 1e9, even(n), 1 <= k <= n, n % k = 0, op in {\"left\", \"right\"}",
    "a b c\n1 <= a, b, c <= 1e6, a + b <= c",
    "n\nrepeat n: l r\n1 <= n <= 100, 1 <= l <= r <= 20, distinct(l, r)",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

static const struct spec *parse(const char *text)
{
    struct error error;
    const struct spec *spec =
        spec_parse(test_arena, text, "input.spec", (struct strings){0}, &error);
    ck_assert_msg(spec, "%s", error.message);
    return spec;
}

static struct bytes generate(const struct spec *spec, struct input_request request)
{
    struct error error;
    struct bytes input;
    bool is_made = input_generate(test_arena, spec, &request, &input, &error);
    ck_assert_msg(is_made, "scale %d, shape %s, seed %d of\n%s%s", request.scale,
                  input_shape_key(request.shape), (int)request.seed, spec_text(spec),
                  error.message);
    return input;
}

static const char *size_of(const char *description, struct input_request request)
{
    const struct spec *spec = parse(description);
    struct spec_size size;
    ck_assert(spec_measure(test_arena, spec, generate(spec, request), &size));
    return size.text;
}

TEST(every_scale_and_shape_gives_an_input_that_passes_the_check)
{
    uint64_t seed = 0;
    for (size_t i = 0; i < COUNT_OF(descriptions); i++) {
        const struct spec *spec = input_with_phrases(test_arena, parse(descriptions[i]),
                                                     STRINGS("ab", "a b", "(()", "S.#", "0110"));
        for (enum input_scale scale = 0; scale <= SCALE_LARGEST; scale++)
            for (enum input_shape shape = 0; shape < SHAPE_COUNT; shape++) {
                if (!input_shape_applies(spec, shape)) continue;
                seed++;
                struct input_request request = {seed, scale, (int64_t)seed % 12, shape};
                struct error error;
                ck_assert_msg(spec_check(spec, generate(spec, request), &error), "%s",
                              error.message);
            }
    }
}

TEST(the_largest_input_reaches_the_bounds)
{
    const char *tests =
        "t\nrepeat t:\n n\n a[n]\n1 <= t <= 100, 1 <= n <= 500, 1 <= a <= 9, sum(n) <= 500";
    ck_assert_str_eq(size_of(tests, (struct input_request){1, SCALE_LARGEST, 0, SHAPE_RANDOM}),
                     "t = 1, n = 500");
    ck_assert_str_eq(size_of(tests, (struct input_request){1, SCALE_LARGEST, 0, SHAPE_MOST_TESTS}),
                     "t = 100, n = 5");
    ck_assert_str_eq(
        size_of(tests, (struct input_request){1, SCALE_LARGEST, 0, SHAPE_BELOW_LARGEST}),
        "t = 1, n = 499");
    ck_assert_str_eq(size_of(tests, (struct input_request){1, SCALE_SIZED, 77, SHAPE_RANDOM}),
                     "t = 1, n = 77");
    const char *graph = "n m\nrepeat m: u v\n1 <= n <= 500, 0 <= m <= 780, graph(n, u, v) simple";
    ck_assert_str_eq(size_of(graph, (struct input_request){1, SCALE_LARGEST, 0, SHAPE_CHAIN}),
                     "n = 500, m = 499");
    ck_assert_str_eq(size_of(graph, (struct input_request){1, SCALE_LARGEST, 0, SHAPE_DENSE_GRAPH}),
                     "n = 40, m = 780");
}

TEST(shapes_are_what_they_are_called)
{
    const char *array = "n\na[n]\nn = 5, 1 <= a <= 9",
               *tree = "n\np[n-1]\nn = 6, tree(n, p), p_i <= i";
    const struct {
        const char *description;
        enum input_shape shape;
        const char *input;
    } rows[] = {
        {array, SHAPE_ALL_HIGHEST, "5\n9 9 9 9 9\n"},
        {array, SHAPE_ALL_LOWEST, "5\n1 1 1 1 1\n"},
        {array, SHAPE_SORTED, "5\n1 3 5 7 9\n"},
        {array, SHAPE_REVERSED, "5\n9 7 5 3 1\n"},
        {tree, SHAPE_CHAIN, "6\n1 2 3 4 5\n"},
        {tree, SHAPE_STAR, "6\n1 1 1 1 1\n"},
        {tree, SHAPE_CATERPILLAR, "6\n1 2 1 2 3\n"},
        {tree, SHAPE_BINARY_TREE, "6\n1 1 2 2 3\n"},
        {"a[3]\n1 <= a <= 1e9", SHAPE_BUCKETS_107897, "107897 215794 323691\n"},
        {"a[8]\n1 <= a <= 1e9", SHAPE_PYTHON_DICT, "9 6 7 1 1 1 1 1\n"},
        {"s\ns in [ab], |s| = 4", SHAPE_ONE_LETTER, "bbbb\n"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct input_request request = {1, SCALE_LARGEST, 0, rows[i].shape};
        ck_assert_str_eq(generate(parse(rows[i].description), request).data, rows[i].input);
    }
}

/* How many of 200 inputs in the varied shape hold the text. */
static int count_varied_with(const struct spec *spec, struct input_request request,
                             const char *text)
{
    int count = 0;
    request.shape = SHAPE_VARIED;
    for (request.seed = 1; request.seed <= 200; request.seed++)
        count += strstr(generate(spec, request).data, text) != NULL;
    return count;
}

TEST(the_varied_shape_gives_each_name_its_own)
{
    struct input_request largest = {.scale = SCALE_LARGEST}, small = {0, SCALE_SMALL, .n = 3};
    const struct spec *arrays = parse("a[3]\nb[3]\n1 <= a, b <= 1e9");
    const struct spec *reals = parse("x y\nreal(x, 6), real(y, 6), 0 <= x, y <= 1e3");
    ck_assert_int_gt(count_varied_with(arrays, largest, "000\n1 "), 0);
    ck_assert_int_gt(count_varied_with(reals, small, ".000000\n"), 20);
}

TEST(the_varied_shape_makes_strings_of_the_phrases_that_fit)
{
    struct input_request request = {0, SCALE_SIZED, .n = 12};
    const struct spec *lines = parse("n\nrepeat n: s\n1 <= n <= 9, s in [a-z ], 1 <= |s| <= 30");
    const struct spec *word = parse("s\ns in [a-z], 1 <= |s| <= 30");
    ck_assert_int_eq(count_varied_with(word, request, "zebra"), 0);
    struct strings phrases = STRINGS("17", "zebra", "red fox", "Upper");
    lines = input_with_phrases(test_arena, lines, phrases);
    word = input_with_phrases(test_arena, word, phrases);
    ck_assert_int_gt(count_varied_with(lines, request, "\nred fox\n"), 20);
    ck_assert_int_gt(count_varied_with(word, request, "zebra"), 10);
    ck_assert_int_eq(count_varied_with(word, request, "pper"), 0);
}

TEST(what_cannot_be_generated_is_refused_with_its_cause)
{
    struct input_request request = {1, SCALE_LARGEST, 0, SHAPE_RANDOM};
    struct error error;
    struct bytes input;
    ck_assert(
        !input_generate(test_arena, parse("n\na[n]\n1 <= n, a <= 1e12"), &request, &input, &error));
    ck_assert_msg(strstr(error.message, "would pass 64 MiB"), "%s", error.message);
    ck_assert(!input_generate(test_arena, parse("x\n1 <= x <= 1e9, x * x % 4 = 3"), &request,
                              &input, &error));
    ck_assert_msg(strstr(error.message, "input.spec:2: no value of x"), "%s", error.message);
}

TEST(a_name_that_gives_a_length_is_a_size)
{
    const struct spec *spec = parse("n m\nrepeat n: g\n1 <= n, m <= 100, g in [.#], |g| = m");
    for (uint64_t seed = 1; seed <= 8; seed++) {
        struct input_request request = {seed, .scale = SCALE_LARGEST};
        struct bytes input;
        struct error error;
        ck_assert(input_generate(test_arena, spec, &request, &input, &error));
        ck_assert(str_starts_with(input.data, "100 100\n"));
    }
}
