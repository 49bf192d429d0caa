/* Reading descriptions, and checking inputs against them. */
#include "base/file.h"
#include "input/spec.h"
#include "tests/test.h"

static const char *refusal(const char *text)
{
    struct error error;
    ck_assert_msg(!spec_parse(test_arena, text, "input.spec", (struct strings){0}, &error), "%s",
                  text);
    return str_copy(test_arena, error.message);
}

/* "" if the input satisfies the description. */
static const char *fault(const char *text, const char *input)
{
    struct error error;
    const struct spec *spec =
        spec_parse(test_arena, text, "input.spec", (struct strings){0}, &error);
    ck_assert_msg(spec, "%s", error.message);
    return spec_check(spec, bytes_of(input), &error) ? "" : str_copy(test_arena, error.message);
}

TEST(every_spelling_of_a_bound_means_the_same)
{
    struct strings spellings = STRINGS(
        "1 <= n <= 2e5", "1 ≤ n ≤ 2×10^5", "$1 \\le n \\leq 2 \\cdot 10^{5}$", "1 <= n <= 200,000",
        "1 \\leqq n \\leqq 200\\,000", "1 ≦ n ≦ 2·10⁵", "(1 <= n <= 200 000).", "0 < n < 200001",
        "2*10**5 >= n, n >= 1", "1 <= n <= 200{,}000", "1 <= n <= min(3e5,200,000)",
        "1 <= n_i <= \\frac{4e5}{2} (1 <= i <= n)", "n > 0 and |n| <= 0.2e6");
    LIST_EACH (spelling, spellings) {
        const char *text = str_format(test_arena, "n\n%s", *spelling);
        ck_assert_str_eq(fault(text, "1\n"), "");
        ck_assert_str_eq(fault(text, "200000"), "");
        ASSERT_CONTAINS(fault(text, "0\n"), "line 1: n is 0, which breaks ");
        ASSERT_CONTAINS(fault(text, "200001\n"), "line 1: n is 200001, which breaks ");
    }
}

TEST(a_comma_makes_a_list_or_starts_a_constraint)
{
    ASSERT_CONTAINS(fault("n m\n2 <= n, m <= 5", "6 2"), "n is 6");
    ASSERT_CONTAINS(fault("n m\n2 <= n, m <= 5", "2 1"), "m is 1");
    ck_assert_str_eq(fault("n m\n2 <= n <= 3, 0 <= m <= 9", "2 9"), "");
    ASSERT_CONTAINS(fault("a[3]\n1 <= a_1, a_2, ..., a_n <= 5", "1 2 6"), "a is 6");
}

TEST(each_constraint_refuses_what_breaks_it)
{
    const char *edges = "n m\nrepeat m: u v\n1 <= n, m <= 9\ngraph(n, u, v) ";
    const char *array = "n\na[n]\n1 <= n <= 9, 0 <= a <= 9\n";
    const char *grid = "n\nrepeat n: g\n1 <= n <= 9, g in [.#S()], |g| = n\n";
    const struct {
        const char *start, *constraint, *good, *bad, *cause;
    } rows[] = {
        {array, "", "2\r\n\r\n1  2 \r\n", "2\n1\n2\n", "line 2: the line ends where a should be"},
        {array, "", "1\n1", "1\n1 2\n", "line 2: \"2\" stands where the line should end"},
        {array, "", "1\n1\n\n", "1\n1\n5\n", "line 3: \"5\" stands where the input should end"},
        {array, "", "1\n0", "1\n01", "is no integer"},
        {array, "distinct(a)", "2\n1 2", "2\n1 1", "came before"},
        {array, "a_i != a_j", "2\n1 2", "2\n1 1", "came before"},
        {array, "sorted(a)", "2\n1 1", "2\n2 1", "out of order"},
        {array, "a_i > a_{i+1}", "2\n2 1", "2\n1 1", "out of order"},
        {array, "permutation(a)", "2\n2 1", "2\n1 3", "breaks permutation(a)"},
        {array, "a_i <= i", "2\n1 2", "2\n2 1", "a is 2"},
        {array, "a in {1, 5}", "2\n1 5", "2\n1 2", "not in its set"},
        {array, "sum(a) <= 9", "2\n4 5", "2\n5 5", "line 2: the sum is 10"},
        {array, "odd(n)", "1\n4", "2\n5 5", "breaks odd(n)"},
        {array, "tree(n, a)", "3\n2 0 2", "3\n2 1 0", "not connected"},
        {edges, "simple", "3 2\n1 2\n1 3", "3 2\n1 2\n2 1", "the same edge twice"},
        {edges, "simple directed", "3 2\n1 2\n2 1", "3 1\n2 2", "to itself"},
        {edges, "connected", "3 2\n1 2\n1 3", "3 2\n1 2\n2 1",
         "line 3: the graph is not connected"},
        {edges, "acyclic", "3 2\n1 2\n1 3", "3 3\n1 2\n2 3\n1 3", "has a cycle"},
        {edges, "directed acyclic", "3 3\n1 2\n2 3\n1 3", "3 3\n1 2\n2 3\n3 1", "has a cycle"},
        {edges, "bipartite", "4 4\n1 2\n2 3\n3 4\n4 1", "3 3\n1 2\n2 3\n3 1", "odd length"},
        {edges, "from 0", "2 1\n0 1", "2 1\n1 2", "v is 2"},
        {grid, "", "2\n..\n##", "2\n..\n#", "line 3: |g| is 1"},
        {grid, "", "1\n.", "1\nx", "not in its alphabet"},
        {grid, "count(g, \"S\") = 1", "2\n..\n#S", "2\n.S\nS.", "has 2 of \"S\""},
        {grid, "symmetric(g)", "2\n.#\n#S", "2\n.#\n..", "not symmetric"},
        {grid, "brackets(g)", "2\n()\n()", "2\n()\n)(", "not balanced"},
        {grid, "palindrome(g)", "2\n..\n##", "2\n..\n#.", "no palindrome"},
        {"x\n", "real(x, 2), 0 < x <= 1.5", "1.5", "0.125", "at most 2 decimals"},
        {"x\n", "0 <= x < 2^64", "18446744073709551615", "18446744073709551616", "breaks"},
        {"x\n", "1 <= x <= 1e40", "10000000000000000000000000000000000000000",
         "10000000000000000000000000000000000000001", "within its bounds"},
        {"repeat 2: 1 x | \"pop\"\n", "1 <= x <= 2", "pop\n1 2", "pop\n2 2",
         "none of the alternatives"},
        {"repeat r until \"0\": x\n", "1 <= x, r <= 2", "1\n2\n0", "1\n2\n1\n0", "r is 3"},
        {"repeat until \"0\": x\n", "1 <= x <= 2", "0", "1\n", "the input ends where x should be"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const char *text = str_format(test_arena, "%s%s", rows[i].start, rows[i].constraint);
        ck_assert_str_eq(fault(text, rows[i].good), "");
        ASSERT_CONTAINS(fault(text, rows[i].bad), rows[i].cause);
    }
}

TEST(an_error_shows_the_line_a_caret_and_the_way_out)
{
    ck_assert_str_eq(
        refusal("n\n1 ≤ m ≤ 5"),
        "input.spec:2: the layout has no \"m\"\n  1 ≤ m ≤ 5\n      ^\nThe names so far are n.");
    ASSERT_CONTAINS(refusal("n\na[n]\n1 <= n <= 5"), "input.spec:2: a has no upper bound");
    ASSERT_CONTAINS(refusal("s\n1 <= |s| <= 5"), "s has no alphabet");
    ASSERT_CONTAINS(refusal("a[3]\n1 <= a <= 5, a_1 = 2"), "cannot be singled out");
    ASSERT_CONTAINS(refusal("version 2\nn ? m"), "this is version 2 of the format");
}

TEST(subscripts_that_pick_out_some_values_are_refused)
{
    const char *start = "n k\na[n]\nb[n]\nrepeat n: r d[n]\n1 <= n, k, a, b, r, d <= 9\n";
    struct strings refused =
        STRINGS("d_{i,i} = 1", "d[i][i] = 1", "d_ii = 1", "a_i + a_j <= 9", "a_i < b_j",
                "a_i != b_j", "d_{i,j} = d_{j,i}", "d_{i,j} <= d_{j,i}", "d_{i,j} > 1 (i != j)",
                "d_{i,j} <= a_i", "d_{i,j} <= i", "a_1 < a_2", "a_i <= a_{i+2}", "a_i < a_j",
                "a_i < a_j (i > j)", "b_i < a_{i+1}", "a_{i+1} - a_i <= 1", "a_i = 1 (1 <= i <= k)",
                "a_1 in {1, 2}", "even(a_1)", "a_i < a_{i+1} <= b_{i+2}", "sum(a_i * b_j) <= 9");
    LIST_EACH (text, refused)
        ASSERT_CONTAINS(refusal(str_format(test_arena, "%s%s", start, *text)), " cannot be ");

    const char *input = "2 1\n2 1\n1 1\n1 2 2\n1 1 1\n";
    const struct {
        const char *constraint, *cause;
    } rows[] = {
        {"1 <= a_i < a_{i+1} <= 9 (1 <= i < n)", "out of order"},
        {"1 <= a_i <= a_j <= 9 (1 <= i < j <= n)", "out of order"},
        {"a_i > a_{i-1}", "out of order"},
        {"a_n > a_{n-1} > ... > a_1", "out of order"},
        {"b_i != b_j (i != j)", "came before"},
        {"($a_i \\le b_i$ for all $1 \\le i \\le n$)", "line 3: b is 1"},
        {"a_i in {1, 3} (1 <= i <= n)", "not in its set"},
        {"d_{i,j} <= r_i (1 <= i, j <= n)", "line 4: d is 2"},
        {"d[i][j] <= b[j]", "line 4: d is 2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ASSERT_CONTAINS(fault(str_format(test_arena, "%s%s", start, rows[i].constraint), input),
                        rows[i].cause);
}

TEST(a_paste_is_understood_or_refused_but_never_misread)
{
    ASSERT_CONTAINS(fault("a[2]\n* 1 ≤ ai ≤ 109e0", "1 110"), "a is 110");
    ASSERT_CONTAINS(fault("n\n- -5 <= n <= 109", "-6"), "n is -6");
    ASSERT_CONTAINS(fault("x1 x2\n$0 \\le x_1 < x_{2} \\le 9$", "5 5"), "x2 is 5");
    ASSERT_CONTAINS(refusal("n\n- 1 <= n <= 5"), "the bullet of a list or a minus");
    ASSERT_CONTAINS(refusal("n\n1 ≤ n ≤ 2·105"), "Write 10^5.");
    ASSERT_CONTAINS(refusal("n\n1 <= n <= 2·105"), "Write 10^5.");
    ASSERT_CONTAINS(refusal("n\n1 ≦ n ≦ 1014"), "Write 10^14.");
    ASSERT_CONTAINS(fault("n\n1 <= n <= 104 # a 13×8 board", "105"), "n is 105");
    ASSERT_CONTAINS(refusal("x\n0.0 <= x <= 1.5"), "Add real(x, 3)");
    ASSERT_CONTAINS(refusal("n\na_1 a_2 ... a_n\n1 <= n <= 5"), "as a[n]");
}

TEST(what_nothing_satisfies_is_named_at_once)
{
    struct strings texts =
        STRINGS("n\n5 <= n <= 4", "a b\n1 <= a, b <= 1e18, a < b, b < a",
                "n l r\nn = 1, 1 <= l < r <= n", "n\na[n]\n10 <= n <= 20, 1 <= a <= 9, distinct(a)",
                "n m\nrepeat m: u v\n1 <= n <= 4, 7 <= m <= 9, graph(n, u, v) simple",
                "t\nrepeat t: n\n5 <= t, n <= 9, sum(n) <= 24");
    LIST_EACH (text, texts) ASSERT_CONTAINS(refusal(*text), "no input can satisfy this");
}

static const char *repeated(const char *start, const char *part, int times)
{
    struct text text = {.arena = test_arena};
    text_add(&text, start);
    while (times--) text_add(&text, part);
    return text_string(&text);
}

TEST(it_refuses_what_is_past_its_limits)
{
    ASSERT_CONTAINS(refusal(repeated("n\n", "#", SPEC_MAX_BYTES)), "at most 64 KiB");
    ASSERT_CONTAINS(refusal(repeated("n\nn <= ", "(", 9999)), "at most 40 operators");
    ASSERT_CONTAINS(refusal(repeated("n\nn <= 1", "+1", 9999)), "at most 40 operators");
    ASSERT_CONTAINS(refusal(repeated("", "repeat 2: ", 99)), "at most 8 deep");
    ASSERT_CONTAINS(refusal(repeated("n\n", "n <= 1\n", 1001)), "at most 1000 comparisons");
    ASSERT_CONTAINS(fault("n\nrepeat n: a[0]\n1 <= n, a <= 1e18", "1000000000000000000"),
                    "too large");
}
