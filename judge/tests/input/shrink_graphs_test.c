/* Shrinking graphs, and trees given by edges or by parents. */
#include "input/disjoint_sets.h"
#include "tests/input/shrink_harness.h"

static void add_tree(struct text *text, int n, int first, bool edges[MOST][MOST])
{
    int names[MOST] = {0};
    shuffle(names, n, first);
    for (int i = 1; i < n; i++) {
        int from = names[i], to = names[between(0, i - 1)];
        edges[from][to] = edges[to][from] = true;
        text_printf(text, "%d %d %d\n", from, to, between(1, 1000));
    }
}

static void make_tree(struct text *text)
{
    bool edges[MOST][MOST] = {0};
    int n = between(30, 90);
    text_printf(text, "%d\n", n);
    add_tree(text, n, 0, edges);
}

/* Of a connected simple graph. Returns the largest degree. */
static int read_edges(int n, int count, int first, bool edges[MOST][MOST])
{
    int32_t *sets = disjoint_sets_new(test_arena, MOST);
    int degrees[MOST] = {0}, parts = n, largest = 0;
    while (count--) {
        int from = read_number(first, first + n - 1), to = read_number(first, first + n - 1);
        read_number(1, 1000);
        is_valid &= from != to && !edges[from][to];
        edges[from][to] = edges[to][from] = true;
        parts -= disjoint_sets_find(sets, from) != disjoint_sets_find(sets, to);
        sets[disjoint_sets_find(sets, from)] = disjoint_sets_find(sets, to);
        largest = (int)larger(largest, larger(++degrees[from], ++degrees[to]));
    }
    is_valid &= parts == 1;
    return largest;
}

static bool has_a_fork(void)
{
    bool edges[MOST][MOST] = {0};
    int n = read_number(1, MOST);
    return read_edges(n, n - 1, 0, edges) >= 3;
}

TEST(a_tree_numbered_from_zero_stays_a_tree)
{
    expect(make_tree, has_a_fork, "4\n? ? 1\n? ? 1\n? ? 1\n");
}

static void make_graph(struct text *text)
{
    bool edges[MOST][MOST] = {0};
    int n = between(15, 30), extra = between(n, 2 * n);
    text_printf(text, "%d %d\n", n, n - 1 + extra);
    add_tree(text, n, 1, edges);
    while (extra) {
        int from = between(1, n), to = between(1, n);
        if (from == to || edges[from][to]) continue;
        edges[from][to] = edges[to][from] = true;
        text_printf(text, "%d %d %d\n", from, to, between(1, 1000));
        extra--;
    }
}

static bool has_a_triangle(void)
{
    bool edges[MOST][MOST] = {0};
    int n = read_number(1, MOST - 1);
    read_edges(n, read_number(1, MOST), 1, edges);
    for (int a = 1; a <= n; a++)
        for (int b = 1; b < a; b++)
            for (int c = 1; c < b; c++)
                if (edges[a][b] && edges[b][c] && edges[a][c]) return true;
    return false;
}

TEST(a_graph_is_renumbered_and_stays_simple_and_connected)
{
    expect(make_graph, has_a_triangle, "3 3\n? ? 1\n? ? 1\n? ? 1\n");
}

static void make_parents(struct text *text)
{
    int n = between(30, 90);
    text_printf(text, "%d\n", n);
    for (int i = 2; i <= n; i++) text_printf(text, "%d ", between(1, i - 1));
}

static bool is_three_deep(void)
{
    int depths[MOST + 1] = {0};
    bool found = false;
    for (int n = read_number(1, MOST), i = 2; i <= n; i++)
        found |= (depths[i] = depths[read_number(1, i - 1)] + 1) == 3;
    return found;
}

TEST(children_pass_to_their_grandparent)
{
    expect(make_parents, is_three_deep, "4\n1 2 3\n");
}

static void make_rooted(struct text *text)
{
    int n = between(30, 90);
    text_printf(text, "%d\n0", n);
    for (int i = 2; i <= n; i++) text_printf(text, " %d", between(1, i - 1));
}

static bool has_a_child(void)
{
    int n = read_number(1, MOST);
    for (int i = 1; i <= n; i++) read_number(i > 1, i - 1);
    return n > 1;
}

TEST(a_root_keeps_its_mark)
{
    expect(make_rooted, has_a_child, "2\n0 1\n");
}
