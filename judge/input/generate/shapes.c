/* The names of the shapes, and what a description must have for each to make a difference. */
#include "input/generate/numbers.h"

enum feature {
    HAS_ANYTHING = 1 << 0,
    HAS_VALUES = 1 << 1,
    HAS_LIST = 1 << 2,    /* of numbers or letters, in any order */
    HAS_REPEATS = 1 << 3, /* a list in which values may be equal */
    HAS_RANGES = 1 << 4,
    HAS_STRING = 1 << 5,
    HAS_EDGES = 1 << 6,
    HAS_CYCLES = 1 << 7, /* a graph that need be no forest */
    HAS_CHOICE = 1 << 8,
    HAS_TESTS = 1 << 9,
    HAS_SIZE = 1 << 10,
    HAS_KEYS = 1 << 11, /* a long list of numbers that can crowd one bucket */
    HAS_SMALL_KEYS = 1 << 12,
};

/* Fewer values, or smaller ones, slow no table down much. */
enum { MANY_KEYS = 20000, LARGE_KEY = 100000000 };

static const struct shape {
    const char *key, *name;
    enum feature needs;
} shapes[SHAPE_COUNT] = {
    [SHAPE_RANDOM] = {"random", "random values", HAS_ANYTHING},
    [SHAPE_ALL_HIGHEST] = {"highest", "all values at their upper bound", HAS_VALUES},
    [SHAPE_ALL_LOWEST] = {"lowest", "all values at their lower bound", HAS_VALUES},
    [SHAPE_ALL_EQUAL] = {"equal", "all values equal", HAS_REPEATS},
    [SHAPE_SORTED] = {"sorted", "sorted values", HAS_LIST},
    [SHAPE_REVERSED] = {"reversed", "values in reverse order", HAS_LIST},
    [SHAPE_FEW_VALUES] = {"few", "few different values", HAS_REPEATS},
    [SHAPE_EXTREMES] = {"extremes", "each value at one of its bounds", HAS_VALUES},
    [SHAPE_PERIODIC] = {"periodic", "periodic values", HAS_REPEATS},
    [SHAPE_WIDE_RANGES] = {"wide", "wide ranges", HAS_RANGES},
    [SHAPE_ONE_LETTER] = {"letter", "one letter throughout", HAS_STRING},
    [SHAPE_CHAIN] = {"chain", "a chain", HAS_EDGES},
    [SHAPE_STAR] = {"star", "a star", HAS_EDGES},
    [SHAPE_CATERPILLAR] = {"caterpillar", "a caterpillar", HAS_EDGES},
    [SHAPE_BINARY_TREE] = {"binary", "a binary tree", HAS_EDGES},
    [SHAPE_DENSE_GRAPH] = {"dense", "a dense graph", HAS_CYCLES},
    [SHAPE_GRID_GRAPH] = {"grid", "a grid graph", HAS_CYCLES},
    [SHAPE_ONE_QUERY_KIND] = {"one-kind", "one kind of query", HAS_CHOICE},
    [SHAPE_MOST_TESTS] = {"most-tests", "the most tests", HAS_TESTS},
    [SHAPE_BELOW_LARGEST] = {"one-short", "each count one short", HAS_SIZE},
    [SHAPE_BUCKETS_107897] = {"buckets-107897",
                              "multiples of 107897, which collide in unordered_map", HAS_KEYS},
    [SHAPE_BUCKETS_126271] = {"buckets-126271",
                              "multiples of 126271, which collide in unordered_map", HAS_KEYS},
    [SHAPE_BUCKETS_85229] = {"buckets-85229", "multiples of 85229, which collide in unordered_map",
                             HAS_KEYS},
    [SHAPE_BUCKETS_172933] = {"buckets-172933",
                              "multiples of 172933, which collide in unordered_map", HAS_KEYS},
    [SHAPE_PYTHON_DICT] = {"python-dict", "keys that collide in Python's dict", HAS_SMALL_KEYS},
    [SHAPE_VARIED] = {"varied", "a different shape for each name", HAS_ANYTHING},
};

static unsigned features_of_keys(const struct values *values, const struct variable *variable)
{
    if (variable->order || variable->is_permutation || variable->decimals) return 0;
    if (variable->members.count || variable->kind != VARIABLE_NUMBER) return 0;
    if (values_evaluate(values, variable_run_length(variable), 1).high < MANY_KEYS) return 0;
    bool has_small_keys =
        variable->range.low <= 1 && variable->range.high >= MANY_KEYS && !variable->distinct;
    return (variable->range.high >= LARGE_KEY ? HAS_KEYS : 0) |
           (has_small_keys ? HAS_SMALL_KEYS : 0);
}

static unsigned features_of(const struct values *values, int index)
{
    const struct variable *variable = &values->spec->variables.items[index];
    const struct graph *graph = variable->graph;
    unsigned features = variable->is_in_choice ? HAS_CHOICE : 0;
    if (graph)
        return HAS_EDGES |
               (graph->is_acyclic && (graph->is_tree || !graph->is_directed) ? 0 : HAS_CYCLES);
    bool is_fixed = variable->range.low == variable->range.high;
    if (variable->is_size && !is_fixed) features |= HAS_SIZE;
    if (variable->kind == VARIABLE_STRING || variable->kind == VARIABLE_LONG)
        return features | HAS_VALUES | HAS_LIST | HAS_REPEATS | HAS_STRING;
    if (variable->is_size || is_fixed) return features;
    if (!variable->is_permutation) features |= HAS_VALUES;
    if (numbers_starts_range(values->spec, index)) features |= HAS_RANGES;
    if (!variable_is_repeated(values->spec, variable)) return features;
    if (!variable->order) features |= HAS_LIST;
    if (!variable->distinct && !variable->is_strictly_ordered) features |= HAS_REPEATS;
    return features | features_of_keys(values, variable);
}

bool input_shape_applies(const struct spec *spec, enum input_shape shape)
{
    LOCAL_ARENA(arena);
    struct values values = values_new(&arena, spec);
    unsigned features = HAS_ANYTHING | (spec->tests ? HAS_TESTS : 0);
    for (int i = 0; i < (int)spec->variables.count; i++) features |= features_of(&values, i);
    return features & shapes[shape].needs;
}

const char *input_shape_name(enum input_shape shape)
{
    return shapes[shape].name;
}

const char *input_shape_key(enum input_shape shape)
{
    return shapes[shape].key;
}
