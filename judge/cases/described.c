/* Reads the description within a group's bounds, and chooses the inputs to make from it. */
#include "cases/described.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "input/find.h"
#include "input/generate.h"

enum { SMALL_N = 8, MIDDLING_N = 100 };

/* Each layer is added in turn, so that an error is laid at the place that caused it. */
static const struct spec *read_within(struct arena *arena, const char *path,
                                      const struct input_bounds *layers, size_t count,
                                      struct error *error)
{
    struct spec_search search = {.folder = path_folder(arena, path)};
    const struct spec *spec = spec_find(arena, &search, error);
    for (size_t i = 0; spec && i < count; i++) {
        if (!layers[i].constraints.count) continue;
        strings_extend(arena, &search.where, layers[i].constraints);
        spec = spec_find(arena, &search, error);
        if (!spec) error_set(error, "%s: %s", layers[i].place, error->message);
    }
    return spec;
}

bool described_read(struct arena *arena, const struct problem *problem,
                    const struct input_bounds *bounds, const struct spec **spec,
                    struct error *error)
{
    const char *path = problem->material.description;
    *spec = path ? read_within(arena, path, bounds, 1, error) : NULL;
    return !path || *spec;
}

/* The shapes that apply, the likeliest to break a solution first; after them, random for ever. */
static enum input_shape nth_shape(const struct spec *spec, int64_t n)
{
    for (int rank = 0; rank < SHAPE_COUNT; rank++) {
        enum input_shape shape = input_shape_of_rank(rank);
        if (input_shape_applies(spec, shape) && n-- == 0) return shape;
    }
    return SHAPE_RANDOM;
}

/* Every other one is as large as can be. A place means the same however many follow it. */
static struct input_request request_in_mix(const struct spec *spec, uint64_t seed, int64_t place)
{
    static const struct input_request lesser[] = {
        {.scale = SCALE_SIZED, .n = MIDDLING_N},
        {.scale = SCALE_SMALL, .n = SMALL_N},
        {.scale = SCALE_BOUNDS, .n = SMALL_N},
    };
    if (place % 2)
        return (struct input_request){seed, SCALE_LARGEST, .shape = nth_shape(spec, place / 2)};
    if (place == 2) return (struct input_request){seed, SCALE_SMALLEST, .n = 1};
    struct input_request request = lesser[(size_t)(place / 2 - 1) % COUNT_OF(lesser)];
    request.seed = seed;
    return request;
}

static bool choose_request(const struct spec *spec, const struct described_input *described,
                           struct input_request *request, struct error *error)
{
    uint64_t seed = (uint64_t)described->seed;
    if (described->place_in_mix) {
        *request = request_in_mix(spec, seed, described->place_in_mix);
        return true;
    }
    *request = input_request_for(seed, described->is_largest, described->size);
    return input_shape_find(spec, described->shape, &request->shape, error);
}

bool described_write_input(const struct problem *problem, const struct test_case *test_case,
                           struct error *error)
{
    LOCAL_ARENA(arena);
    const struct described_input *described = test_case->origin->described;
    struct input_bounds layers[] = {problem->groups.items[test_case->group].bounds,
                                    described->bounds};
    const struct spec *spec =
        read_within(&arena, problem->material.description, layers, COUNT_OF(layers), error);
    if (!spec) return false;

    struct input_request request;
    struct bytes input;
    bool is_made = choose_request(spec, described, &request, error);
    if (is_made) is_made = input_generate(&arena, spec, &request, &input, error);
    if (is_made) return file_write(test_case->input_path, input, WRITE_REPLACE, error);
    return FAIL(error, "%s: cannot make %s: %s", described->bounds.place, test_case->name,
                error->message);
}

uint64_t described_key(uint64_t description, const struct problem *problem,
                       const struct test_case *test_case)
{
    const struct described_input *described = test_case->origin->described;
    int64_t parts[] = {described->seed, described->place_in_mix, described->is_largest,
                       described->size};
    uint64_t key = hash_bytes(description, parts, sizeof parts);
    key = hash_string(key, described->shape);
    key = hash_strings(key, described->bounds.constraints);
    return hash_strings(key, problem->groups.items[test_case->group].bounds.constraints);
}
