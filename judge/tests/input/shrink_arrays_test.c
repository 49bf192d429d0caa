/* Shrinking arrays, permutations, queries and inputs of many tests. */
#include "tests/input/shrink_harness.h"

static void make_array(struct text *text)
{
    text_add(text, "200\n");
    for (int i = 0; i < 200; i++) text_printf(text, "%d ", between(-20, 1000));
}

static bool has_negative(void)
{
    bool found = false;
    for (int n = read_number(1, MOST); n--;) found |= read_number(-1000, 1000) < 0;
    return found;
}

TEST(an_array_keeps_its_one_negative_number)
{
    expect(make_array, has_negative, "1\n-1\n");
}

static void make_short_array(struct text *text)
{
    int n = between(2, 4);
    text_printf(text, "%d\n", n);
    while (n--) text_printf(text, "%d ", between(-9, 9));
}

static bool has_negative_first(void)
{
    int n = read_number(2, MOST), first = read_number(-9, 9);
    while (--n) read_number(-9, 9);
    return first < 0;
}

TEST(a_count_stays_where_the_generator_keeps_it)
{
    expect(make_short_array, has_negative_first, "2\n-1 0\n");
}

static void make_tests(struct text *text)
{
    int tests = between(1, 12);
    text_printf(text, "%d\n", tests);
    while (tests--) {
        int n = between(1, 9), value = 1;
        text_printf(text, "%d %d\n", n, between(1, n));
        while (n--) text_printf(text, "%d%c", value += between(0, 50), n ? ' ' : '\n');
    }
}

static bool repeats_at_k(void)
{
    bool found = false;
    for (int tests = read_number(1, MOST); tests--;)
        for (int n = read_number(1, MOST), k = read_number(1, n), i = 1, last = 1; i <= n; i++) {
            int value = read_number(last, 1000);
            found |= i > 1 && i == k && value == last;
            last = value;
        }
    return found;
}

TEST(one_test_is_left_of_many_and_stays_sorted)
{
    expect(make_tests, repeats_at_k, "1\n2 2\n1 1\n");
}

static void make_permutation(struct text *text)
{
    int values[MOST] = {0}, n = between(20, 60);
    shuffle(values, n, 1);
    text_printf(text, "%d\n", n);
    for (int i = 0; i < n; i++) text_printf(text, "%d\n", values[i]);
}

static bool falls_twice(void)
{
    bool seen[MOST + 1] = {0}, found = false;
    for (int n = read_number(1, MOST), i = 0, last = 0, falls = 0; i < n; i++) {
        int value = read_number(1, n);
        is_valid &= !seen[value];
        seen[value] = true;
        falls = value < last ? falls + 1 : 0;
        found |= falls == 2;
        last = value;
    }
    return found;
}

TEST(a_permutation_stays_one)
{
    expect(make_permutation, falls_twice, "3\n3\n2\n1\n");
}

static void make_queries(struct text *text)
{
    int n = between(30, 90), queries = between(10, 40);
    text_printf(text, "%d %d\n", n, queries);
    for (int i = 0; i < n; i++) text_printf(text, "%d ", between(1, 1000));
    while (queries--) {
        int left = between(1, n), kind = between(1, 2);
        text_printf(text, "\n%d %d %d", kind, left,
                    kind == 1 ? between(1, 1000) : between(left, n));
    }
}

static bool reads_an_update(void)
{
    bool is_updated[MOST + 1] = {0}, found = false;
    int n = read_number(1, MOST), queries = read_number(1, MOST);
    for (int i = 0; i < n; i++) read_number(1, 1000);
    while (queries--) {
        int kind = read_number(1, 2), left = read_number(1, n);
        int right = kind == 1 ? read_number(1, 1000) : read_number(left, n);
        is_updated[left] |= kind == 1;
        found |= kind == 2 && left < right && is_updated[right];
    }
    return found;
}

TEST(the_indices_of_queries_follow_their_elements)
{
    expect(make_queries, reads_an_update, "2 2\n1 1\n1 2 1\n2 1 2\n");
}
