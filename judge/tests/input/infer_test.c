/* What is guessed from examples, and which inputs then keep to it. */
#include "base/file.h"
#include "input/infer/infer.h"
#include "tests/test.h"

static const struct spec *learnt;

static void learn(struct strings examples)
{
    learnt = spec_infer_for_shrinking(test_arena, examples);
}

static bool holds(const char *text)
{
    struct error error;
    return spec_check(learnt, bytes_of(text), &error);
}

static const char *guess(struct strings samples, const char *where)
{
    struct error error;
    const struct spec *spec =
        spec_infer(test_arena, samples, where ? STRINGS(where) : (struct strings){0}, &error);
    ck_assert_msg(spec, "%s", error.message);
    ck_assert(spec_is_guess(spec));
    ck_assert(spec_parse(test_arena, spec_text(spec), "saved", (struct strings){0}, &error));
    return spec_text(spec);
}

TEST(values_stay_within_the_samples_unless_they_are_bounded)
{
    struct strings samples = STRINGS("3\n10 70 20\n", "2\n60 50\n");
    ck_assert_str_eq(guess(samples, NULL), "n\na[n]\n\n2 <= n <= 3\n10 <= a <= 70\n");
    ck_assert_str_eq(guess(samples, "n <= 2e5, a <= 1e9"),
                     "n\na[n]\n\n2 <= n\n10 <= a\nn <= 2e5, a <= 1e9\n");
    ASSERT_CONTAINS(guess(samples, "a <= 5"), "\n1 <= a\n");
}

TEST(a_habit_needs_more_than_chance_would_give)
{
    ck_assert(!strstr(guess(STRINGS("3\n10 20 30\n"), NULL), "increasing"));
    ASSERT_CONTAINS(guess(STRINGS("6\n10 20 30 40 50 60\n"), NULL), "increasing(a)");
    ck_assert(!strstr(guess(STRINGS("2\n2 1\n"), NULL), "permutation"));
    ASSERT_CONTAINS(guess(STRINGS("4\n2 1 4 3\n"), NULL), "permutation(a)");
    ASSERT_CONTAINS(guess(STRINGS("4\n1 2\n3 2\n2 4\n"), NULL), "tree(n, u, v)");
}

TEST(values_with_a_bound_of_their_own_are_no_indices)
{
    ck_assert(!strstr(guess(STRINGS("3\n1 2 3\n"), "n <= 2e5, a <= 1e9"), "permutation"));
    ASSERT_CONTAINS(guess(STRINGS("3\n1 2 3\n"), "n <= 2e5, a <= n"), "permutation(a)");
    struct strings parents = STRINGS("6\n1 1 2 1 3\n");
    ASSERT_CONTAINS(guess(parents, NULL), "tree(n, a)");
    ck_assert(!strstr(guess(parents, "a <= 1e9"), "tree"));
}

TEST(grids_reals_queries_and_triangles_are_guessed)
{
    ASSERT_CONTAINS(guess(STRINGS("2 3\n#..\n..#\n", "3 2\n..\n##\n..\n"), NULL),
                    "s in [#.]\n|s| = m\n");
    ASSERT_CONTAINS(guess(STRINGS("2\n0.25 1.5\n", "1\n3\n"), NULL), "real(a, 2)");
    ASSERT_CONTAINS(guess(STRINGS("3\nadd 50\npop\nadd 70\n"), NULL), "\"add\" a | \"pop\"");
    ASSERT_CONTAINS(guess(STRINGS("4\n9\n9 8\n7 9 8\n9 7 7 8\n", "2\n8\n7 7\n"), NULL),
                    "repeat n: a[i]");
}

TEST(a_weighted_tree_is_known_and_kept)
{
    learn(STRINGS("4\n1 2 70\n2 3 90\n4 2 80\n", "5\n2 1 15\n2 3 15\n3 4 60\n5 3 20\n"));
    ASSERT_CONTAINS(spec_text(learnt), "\n1 <= w\ntree(n, u, v)\n");
    ck_assert(holds("3\n1 2 1\n2 3 1\n"));
    ck_assert(!holds("3\n1 2 1\n2 1 1\n"));
    ck_assert(!holds("3\n1 2 0\n2 3 1\n"));
}

TEST(a_permutation_from_zero_is_known_and_kept)
{
    learn(STRINGS("4\n2 0 3 1\n"));
    ASSERT_CONTAINS(spec_text(learnt), "permutation(a) from 0");
    ck_assert(holds("2\n1 0\n"));
    ck_assert(!holds("2\n1 1\n"));
    ck_assert(!holds("2\n2 0\n"));
}

TEST(one_example_against_an_order_ends_it)
{
    learn(STRINGS("3\n10 20 20\n"));
    ck_assert(!holds("2\n20 10\n"));
    learn(STRINGS("3\n10 20 20\n", "2\n70 60\n"));
    ck_assert(holds("2\n20 10\n"));
}

TEST(a_minimum_takes_four_sightings)
{
    const char *pair = "2\n70 60\n", *triple = "3\n10 30 20\n";
    learn(STRINGS(triple, pair, pair, pair));
    ck_assert(holds("1\n50\n"));
    learn(STRINGS(triple, pair, pair, pair, pair));
    ck_assert(!holds("1\n50\n"));
}

TEST(a_letter_seen_once_in_each_example_stays_once)
{
    learn(STRINGS("2 3\n#..\n.S#\n", "3 2\nS.\n##\n..\n"));
    ck_assert(holds("1 2\nS.\n"));
    ck_assert(!holds("1 2\n#.\n"));
    ck_assert(!holds("1 2\nSS\n"));
}

TEST(many_numbers_far_below_a_count_are_no_indices)
{
    learn(STRINGS("100 8\n9 9 9 9 9 9 9 9\n"));
    ASSERT_CONTAINS(spec_text(learnt), "a <= n");
    learn(STRINGS("100 3\n9 9 9\n", "100 6\n9 9 9 9 9 9\n"));
    ck_assert(!strstr(spec_text(learnt), "a <= n"));
}
