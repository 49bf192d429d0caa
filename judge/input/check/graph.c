/* Loops, repeated edges, components, cycles and odd cycles. */
#include "input/check/graph.h"

#include "input/disjoint_sets.h"
#include "input/key_table.h"

struct edge {
    int32_t from, to;
};

/* Only vertices that an edge touches are numbered, since the others may be billions. */
struct edges {
    LIST(struct edge) list;
    int32_t vertices;
    int roots; /* marked in a parent array */
};

static struct edges collect_edges(struct arena *arena, const struct values *values,
                                  const struct graph *graph, wide vertices)
{
    struct edges edges = {0};
    struct key_table numbers = {0};
    const struct slot *starts = &values->slots[graph->start];
    bool is_dense = vertices <= 2 * (wide)starts->run.count + 2;
    for (size_t i = 0; i < starts->run.count; i++) {
        wide from = starts->run.items[i] - graph->first_vertex;
        wide to = (wide)i + !graph->has_root_mark;
        if (graph->end != NO_VARIABLE)
            to = values->slots[graph->end].run.items[i] - graph->first_vertex;
        if (from < 0 || from >= vertices) {
            edges.roots += from < 0 ? 1 : 2;
            continue;
        }
        if (!is_dense) from = key_table_number(arena, &numbers, (uint64_t)from);
        if (!is_dense) to = key_table_number(arena, &numbers, (uint64_t)to);
        LIST_PUSH(arena, &edges.list, (struct edge){(int32_t)from, (int32_t)to});
    }
    edges.vertices = is_dense ? (int32_t)vertices : (int32_t)numbers.count;
    return edges;
}

static bool has_loop(const struct edges *edges)
{
    LIST_EACH (edge, edges->list)
        if (edge->from == edge->to) return true;
    return false;
}

static bool has_repeated_edge(struct arena *arena, const struct edges *edges, bool is_directed)
{
    struct key_table seen = {0};
    LIST_EACH (edge, edges->list) {
        bool is_turned = !is_directed && edge->from > edge->to;
        uint64_t from = (uint32_t)edge->from, to = (uint32_t)edge->to;
        if (!key_table_add(arena, &seen, is_turned ? to << 32 | from : from << 32 | to))
            return true;
    }
    return false;
}

static bool join(int32_t *sets, int32_t a, int32_t b)
{
    a = disjoint_sets_find(sets, a);
    b = disjoint_sets_find(sets, b);
    sets[a] = b;
    return a != b;
}

/* The number of edges in a spanning forest. */
static size_t count_joins(struct arena *arena, const struct edges *edges)
{
    int32_t *sets = disjoint_sets_new(arena, edges->vertices);
    size_t joins = 0;
    LIST_EACH (edge, edges->list) joins += join(sets, edge->from, edge->to);
    return joins;
}

/* Each vertex stands twice, once for each side that it may be on. */
static bool has_odd_cycle(struct arena *arena, const struct edges *edges)
{
    int32_t *sets = disjoint_sets_new(arena, 2 * edges->vertices);
    LIST_EACH (edge, edges->list) {
        join(sets, 2 * edge->from, 2 * edge->to + 1);
        join(sets, 2 * edge->from + 1, 2 * edge->to);
        int32_t side = disjoint_sets_find(sets, 2 * edge->from);
        if (side == disjoint_sets_find(sets, 2 * edge->from + 1)) return true;
    }
    return false;
}

static int32_t *count_edges_into(struct arena *arena, const struct edges *edges)
{
    int32_t *counts = NEW_ARRAY(arena, int32_t, (size_t)edges->vertices);
    LIST_EACH (edge, edges->list) counts[edge->to]++;
    return counts;
}

/* Takes away vertices with no edge into them, for as long as there are any. */
static bool has_directed_cycle(struct arena *arena, const struct edges *edges)
{
    int32_t *into = count_edges_into(arena, edges);
    size_t *first_out = NEW_ARRAY(arena, size_t, (size_t)edges->vertices); /* edges from 1 */
    size_t *next_out = NEW_ARRAY(arena, size_t, edges->list.count + 1);
    for (size_t i = 1; i <= edges->list.count; i++) {
        next_out[i] = first_out[edges->list.items[i - 1].from];
        first_out[edges->list.items[i - 1].from] = i;
    }
    int32_t *taken = NEW_ARRAY(arena, int32_t, (size_t)edges->vertices), count = 0;
    for (int32_t vertex = 0; vertex < edges->vertices; vertex++)
        if (!into[vertex]) taken[count++] = vertex;
    for (int32_t i = 0; i < count; i++)
        for (size_t edge = first_out[taken[i]]; edge; edge = next_out[edge]) {
            int32_t to = edges->list.items[edge - 1].to;
            if (--into[to] == 0) taken[count++] = to;
        }
    return count < edges->vertices;
}

static bool points_from_first_vertex(struct arena *arena, const struct edges *edges)
{
    const int32_t *into = count_edges_into(arena, edges);
    for (int32_t vertex = 1; vertex < edges->vertices; vertex++)
        if (into[vertex] != 1) return false;
    return true;
}

const char *graph_find_fault(const struct values *values, const struct graph *graph)
{
    LOCAL_ARENA(arena);
    wide vertices = values_evaluate(values, graph->vertices, 1).low;
    wide rows = (wide)values->slots[graph->start].run.count;
    if (vertices < 0) return "has a negative number of vertices";
    if (graph->is_tree && rows != vertices - !graph->has_root_mark)
        return "does not have one edge fewer than vertices";
    struct edges edges = collect_edges(&arena, values, graph, vertices);
    if (edges.roots != graph->has_root_mark) return "does not have just one root";
    if (graph->is_loopless && has_loop(&edges)) return "has an edge from a vertex to itself";
    if (graph->is_simple && has_repeated_edge(&arena, &edges, graph->is_directed))
        return "has the same edge twice";
    size_t joins = count_joins(&arena, &edges);
    if (graph->is_connected && (wide)joins + 1 < vertices) return "is not connected";
    if (graph->is_bipartite && has_odd_cycle(&arena, &edges)) return "has a cycle of odd length";
    if (graph->is_tree && graph->is_directed && !graph->has_root_mark)
        return points_from_first_vertex(&arena, &edges)
                   ? NULL
                   : "does not point away from its first vertex";
    if (!graph->is_acyclic) return NULL;
    bool has_cycle =
        graph->is_directed ? has_directed_cycle(&arena, &edges) : joins < edges.list.count;
    return has_cycle ? "has a cycle" : NULL;
}
