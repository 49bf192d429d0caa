/* Makes inputs that satisfy a description. The same request gives the same bytes on any machine. */
#pragma once

#include "input/spec.h"

enum input_scale {
    SCALE_SMALLEST,
    SCALE_SMALL,   /* counts up to `n` above their least, and values from narrow ranges */
    SCALE_BOUNDS,  /* counts as in SCALE_SMALL, and each value at a bound or next to it */
    SCALE_SIZED,   /* each count as near to `n` as it may be, and values from their whole range */
    SCALE_LARGEST, /* each count as large as it may be */
};

enum input_shape {
    SHAPE_RANDOM,
    SHAPE_ALL_HIGHEST,
    SHAPE_ALL_LOWEST,
    SHAPE_ALL_EQUAL,
    SHAPE_SORTED,
    SHAPE_REVERSED,
    SHAPE_FEW_VALUES,
    SHAPE_EXTREMES,    /* each value at one bound or the other */
    SHAPE_PERIODIC,    /* of values and of letters */
    SHAPE_WIDE_RANGES, /* each l <= r as far apart as they can be */
    SHAPE_ONE_LETTER,  /* the seed chooses which */
    SHAPE_CHAIN,       /* of trees, and a path of graphs */
    SHAPE_STAR,
    SHAPE_CATERPILLAR,
    SHAPE_BINARY_TREE,
    SHAPE_DENSE_GRAPH,
    SHAPE_GRID_GRAPH,
    SHAPE_ONE_QUERY_KIND, /* the seed chooses which */
    SHAPE_MOST_TESTS,     /* in other shapes, a large input has as few tests as fill it */
    SHAPE_BELOW_LARGEST,  /* each count one short */
    SHAPE_BUCKETS_107897, /* multiples of a bucket count of libstdc++'s hash tables */
    SHAPE_BUCKETS_126271,
    SHAPE_BUCKETS_85229,
    SHAPE_BUCKETS_172933,
    SHAPE_PYTHON_DICT, /* keys that collide in CPython's dict */
    SHAPE_VARIED,      /* each name in a shape and at a magnitude of its own */
    SHAPE_COUNT,
};

struct input_request {
    uint64_t seed;
    enum input_scale scale;
    int64_t n;
    enum input_shape shape; /* any shape goes with any scale */
};

/* The input is followed by a NUL. Fails, after a bounded effort, if the constraints are too tight
 * to be met by chance, or if the input would pass SPEC_MAX_INPUT_BYTES. */
bool input_generate(struct arena *arena, const struct spec *spec,
                    const struct input_request *request, struct bytes *input, struct error *error);

/* The same description, for which SHAPE_VARIED also makes strings of these phrases, and more often
 * of the earlier ones. */
const struct spec *input_with_phrases(struct arena *arena, const struct spec *spec,
                                      struct strings phrases);

/* Whether the shape gives this description anything that SHAPE_RANDOM does not. */
bool input_shape_applies(const struct spec *spec, enum input_shape shape);

/* Every shape once, for ranks from 0 to SHAPE_COUNT - 1: the likeliest to break a solution first.
 */
enum input_shape input_shape_of_rank(int rank);

/* Fails, with the keys of those that apply, unless this key's shape does. NULL is the random one.
 */
bool input_shape_find(const struct spec *spec, const char *key, enum input_shape *shape,
                      struct error *error);

/* What --largest and --size ask for. With neither, where `size` is 0, the input is small. */
struct input_request input_request_for(uint64_t seed, bool is_largest, int64_t size);

/* For people, as "all values equal". */
const char *input_shape_name(enum input_shape shape);

/* For --shape, as "equal". */
const char *input_shape_key(enum input_shape shape);
