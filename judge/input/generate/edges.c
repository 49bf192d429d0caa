/* A graph is made on vertices 0, 1, ..., with each edge of its spanning tree from a lower to a
 * higher one. Further edges are added, and then the vertices are named and the edges shuffled. */
#include "input/generate/edges.h"

#include "input/generate/plan.h"

enum { TRIES_PER_EDGE = 200, MOST_NAMED_VERTICES = 1 << 23, DEEP_TREE_REACH = 3 };

struct builder {
    struct generator *generator;
    const struct graph *graph;
    struct arena *arena;
    int64_t vertices, wanted, count;
    wide *starts, *ends;
    struct key_table seen;
    bool is_deep; /* a random tree in which each parent is one of the last few vertices */
};

static int64_t below(const struct builder *builder, int64_t bound)
{
    return generator_below(builder->generator, bound);
}

/* Adds the edge if the graph may have it. The sides of a bipartite one are the odd and the even. */
static void offer(struct builder *builder, int64_t from, int64_t to)
{
    const struct graph *graph = builder->graph;
    if (builder->count == builder->wanted || larger(from, to) >= builder->vertices) return;
    if (graph->is_loopless && from == to) return;
    if (graph->is_bipartite && from % 2 == to % 2) return;
    bool may_descend = graph->is_directed && !graph->is_acyclic && !graph->direction;
    int64_t start = may_descend ? from : smaller(from, to), end = from + to - start;
    uint64_t key = key_with(key_with(0, start), end);
    if (graph->is_simple && !key_table_add(builder->arena, &builder->seen, key)) return;
    builder->starts[builder->count] = start;
    builder->ends[builder->count++] = end;
}

static int64_t grid_width(int64_t vertices)
{
    int64_t width = 1;
    while (width * width < smaller(vertices, MOST_NAMED_VERTICES)) width += 2;
    return width;
}

static int64_t choose_parent(const struct builder *builder, int64_t vertex, int64_t width)
{
    int64_t spine = (builder->vertices + 1) / 2;
    switch (builder->generator->request.shape) {
    case SHAPE_CHAIN:
        return vertex - 1;
    case SHAPE_STAR:
        return 0;
    case SHAPE_CATERPILLAR:
        return vertex < spine ? vertex - 1 : vertex - spine;
    case SHAPE_BINARY_TREE:
        return (vertex - 1) / 2;
    case SHAPE_GRID_GRAPH:
        return vertex % width ? vertex - 1 : vertex - width;
    default:
        if (!builder->is_deep) return below(builder, vertex);
        return vertex - 1 - below(builder, smaller(vertex, DEEP_TREE_REACH));
    }
}

static void add_tree(struct builder *builder)
{
    int64_t width = grid_width(builder->vertices);
    for (int64_t vertex = 1; vertex < builder->vertices && builder->count < builder->wanted;
         vertex++) {
        int64_t parent = choose_parent(builder, vertex, width);
        if (builder->graph->is_bipartite && parent % 2 == vertex % 2) parent++;
        offer(builder, parent, vertex);
    }
    if (builder->generator->request.shape != SHAPE_GRID_GRAPH) return;
    for (int64_t vertex = width; vertex < builder->vertices && builder->count < builder->wanted;
         vertex++)
        if (vertex % width) offer(builder, vertex - width, vertex);
}

/* Chance would be slow to find the last free pairs of a dense graph, so all pairs are listed. */
static void add_from_all_pairs(struct builder *builder)
{
    int64_t vertices = builder->vertices, count = vertices * vertices;
    int32_t *pairs = NEW_ARRAY(builder->arena, int32_t, (size_t)count);
    for (int64_t i = 0; i < count; i++) {
        int64_t other = below(builder, i + 1);
        pairs[i] = pairs[other];
        pairs[other] = (int32_t)i;
    }
    for (int64_t i = 0; i < count; i++) offer(builder, pairs[i] / vertices, pairs[i] % vertices);
}

static void add_other_edges(struct builder *builder)
{
    bool is_dense = (wide)builder->vertices * builder->vertices <= 5 * (wide)builder->wanted;
    if (builder->count == builder->wanted) return;
    if (builder->graph->is_simple && is_dense) {
        add_from_all_pairs(builder);
        return;
    }
    for (int64_t tries = TRIES_PER_EDGE * builder->wanted;
         tries && builder->count < builder->wanted; tries--) {
        int64_t from = below(builder, builder->vertices);
        offer(builder, from, below(builder, builder->vertices));
    }
}

/* A shape keeps its first vertex, where a search starts, at the end of a chain. */
static wide *name_vertices(struct builder *builder, bool keeps_first)
{
    wide *names = NEW_ARRAY(builder->arena, wide, (size_t)builder->vertices);
    for (int64_t i = 0; i < builder->vertices; i++) names[i] = i;
    plan_shuffle(builder->generator, names + keeps_first, builder->vertices - keeps_first);
    return names;
}

static void swap_edges(struct builder *builder, int64_t a, int64_t b)
{
    wide start = builder->starts[a], end = builder->ends[a];
    builder->starts[a] = builder->starts[b];
    builder->ends[a] = builder->ends[b];
    builder->starts[b] = start;
    builder->ends[b] = end;
}

static void disguise(struct builder *builder, bool has_shape)
{
    const struct graph *graph = builder->graph;
    bool is_rooted = graph->is_tree && (graph->is_directed || graph->end == NO_VARIABLE);
    bool keeps_names = graph->direction && (graph->is_directed || graph->end == NO_VARIABLE);
    const wide *names = NULL;
    if (!keeps_names && builder->vertices <= MOST_NAMED_VERTICES)
        names = name_vertices(builder, has_shape || (is_rooted && !graph->has_root_mark));
    for (int64_t i = 0; i < builder->count; i++) {
        wide start = names ? names[builder->starts[i]] : builder->starts[i];
        wide end = names ? names[builder->ends[i]] : builder->ends[i];
        bool is_turned = !is_rooted && !graph->is_directed && below(builder, 2);
        if (graph->direction && graph->end != NO_VARIABLE)
            is_turned = (end - start) * graph->direction < 0;
        builder->starts[i] = is_turned ? end : start;
        builder->ends[i] = is_turned ? start : end;
        swap_edges(builder, i, below(builder, i + 1));
    }
}

static void plan_parents(const struct builder *builder, int64_t rows)
{
    const struct graph *graph = builder->graph;
    wide *parents = plan_make_room(builder->generator, graph->start, rows);
    wide least = generator_variable(builder->generator, graph->start)->range.low;
    for (int64_t i = 0; i < rows; i++) parents[i] = wide_min(least, graph->first_vertex - 1);
    for (int64_t i = 0; i < builder->count; i++)
        parents[builder->ends[i] - !graph->has_root_mark] =
            builder->starts[i] + graph->first_vertex;
}

static void plan_pairs(const struct builder *builder)
{
    const struct graph *graph = builder->graph;
    wide *starts = plan_make_room(builder->generator, graph->start, builder->count);
    wide *ends = plan_make_room(builder->generator, graph->end, builder->count);
    for (int64_t i = 0; i < builder->count; i++) {
        starts[i] = builder->starts[i] + graph->first_vertex;
        ends[i] = builder->ends[i] + graph->first_vertex;
    }
}

bool edges_plan(struct generator *generator, const struct graph *graph, int64_t count)
{
    LOCAL_ARENA(arena);
    wide vertices = values_evaluate(&generator->values, graph->vertices, 1).low;
    struct builder builder = {generator, graph, &arena, .wanted = count - graph->has_root_mark};
    builder.vertices = (int64_t)wide_min(vertices, INT64_MAX / 2);
    if (vertices < 1 || (graph->is_tree && builder.wanted != vertices - 1)) return false;
    builder.starts = NEW_ARRAY(&arena, wide, (size_t)count);
    builder.ends = NEW_ARRAY(&arena, wide, (size_t)count);
    builder.is_deep = below(&builder, 4) == 0;

    enum input_shape shape = generator->request.shape;
    bool has_shape = shape >= SHAPE_CHAIN && shape <= SHAPE_GRID_GRAPH;
    bool is_forest = graph->is_acyclic && !graph->is_directed;
    if (graph->is_connected || is_forest || has_shape || below(&builder, 4) == 0)
        add_tree(&builder);
    if (!is_forest) add_other_edges(&builder);
    if (builder.count < builder.wanted) return false;
    disguise(&builder, has_shape);
    if (graph->end == NO_VARIABLE)
        plan_parents(&builder, count);
    else
        plan_pairs(&builder);
    return true;
}
