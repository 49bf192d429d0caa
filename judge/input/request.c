/* Chooses the scale and the shape of an input to make. */
#include "input/generate.h"

enum { SMALL_SIZE = 10 };

static const enum input_shape first_shapes[] = {
    SHAPE_RANDOM,     SHAPE_ALL_HIGHEST, SHAPE_CHAIN,      SHAPE_MOST_TESTS, SHAPE_EXTREMES,
    SHAPE_ALL_LOWEST, SHAPE_SORTED,      SHAPE_ONE_LETTER, SHAPE_STAR,       SHAPE_WIDE_RANGES,
};

static bool is_among_first(enum input_shape shape)
{
    for (size_t i = 0; i < COUNT_OF(first_shapes); i++)
        if (first_shapes[i] == shape) return true;
    return false;
}

enum input_shape input_shape_of_rank(int rank)
{
    int next = (int)COUNT_OF(first_shapes);
    if (rank < next) return first_shapes[rank];
    for (enum input_shape shape = 0; shape < SHAPE_COUNT; shape++)
        if (!is_among_first(shape) && next++ == rank) return shape;
    return SHAPE_RANDOM;
}

bool input_shape_find(const struct spec *spec, const char *key, enum input_shape *shape,
                      struct error *error)
{
    LOCAL_ARENA(arena);
    struct strings keys = {0};
    for (*shape = 0; *shape < SHAPE_COUNT; ++*shape) {
        if (!input_shape_applies(spec, *shape)) continue;
        if (!key || str_equal(key, input_shape_key(*shape))) return true;
        strings_push(&arena, &keys, input_shape_key(*shape));
    }
    return FAIL(error, "--shape: this input has no shape \"%s\"; it has %s", key,
                str_join(&arena, keys, ", "));
}

struct input_request input_request_for(uint64_t seed, bool is_largest, int64_t size)
{
    struct input_request request = {seed, SCALE_SMALL, .n = SMALL_SIZE};
    if (size) request = (struct input_request){seed, SCALE_SIZED, .n = size};
    if (is_largest) request.scale = SCALE_LARGEST;
    return request;
}
