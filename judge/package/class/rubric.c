/* Reads and checks the weights, allowances and style of a rubric. */
#include "package/class/rubric.h"

#include "base/path.h"
#include "package/common/settings.h"

#define MAX_WEIGHT 1000
#define MAX_RATIO 1000

/* In the order of enum section_kind. */
static const char weight_keys[] =
    "compilation interface bug_finder style correctness memory timing leaks";
static const char rubric_keys[] =
    "weights time_ratio memory_ratio time_floor memory_floor style use_points";

/* A misspelt key would change marks unseen, so it is an error and no mere warning. */
static bool has_only(const struct node *map, const char *known, struct error *error)
{
    if (!node_is_map(map, error)) return false;
    const struct node *unknown = map ? node_unknown_key(map, known) : NULL;
    if (!unknown) return true;
    return NODE_FAIL(error, unknown, "is not known here; the keys are: %s", known);
}

static bool read_weights(struct arena *arena, const struct node *map, double *weights,
                         struct error *error)
{
    if (!has_only(map, weight_keys, error)) return false;
    struct strings keys = str_split(arena, weight_keys, " ");
    double sum = 0;
    for (size_t kind = 0; kind < SECTION_COUNT; kind++) {
        const struct node *node = node_get(map, keys.items[kind]);
        if (!node_number(node, &weights[kind], error)) return false;
        if (weights[kind] < 0 || weights[kind] > MAX_WEIGHT)
            return NODE_FAIL(error, node, "must be from 0 to %d", MAX_WEIGHT);
        sum += weights[kind];
    }
    if (sum > 0) return true;
    return NODE_FAIL(error, map, "are all 0; give some section a weight");
}

static bool read_ratio(const struct node *node, double *ratio, struct error *error)
{
    if (!node_number(node, ratio, error)) return false;
    if (*ratio > 0 && *ratio <= MAX_RATIO) return true;
    return NODE_FAIL(error, node, "must be above 0 and at most %d", MAX_RATIO);
}

/* As clang-format finds it, but from the problem: a submission's own has no say. */
static const char *nearest_style(struct arena *arena, const char *start)
{
    for (const char *folder = path_real(arena, start);; folder = path_folder(arena, folder)) {
        const char *path = path_join(arena, folder, ".clang-format");
        if (path_is_file(path)) return path;
        if (*folder != '/' || !*path_name(folder)) return NULL;
    }
}

bool rubric_load(struct arena *arena, const struct problem *problem, struct rubric *rubric,
                 struct error *error)
{
    *rubric = default_rubric;
    rubric->uses_points = problem->scoring.weighs_grades;
    rubric->style_path = nearest_style(arena, problem->folder);
    const char *path = path_join(arena, problem->folder, "problem.yaml");
    if (!path_exists(path)) return true;
    const struct node *root = document_load(arena, path, error);
    if (!root) return false;
    const struct node *map = node_get(root, "grading");
    if (!problem->material.shares_grading_key && !has_only(map, rubric_keys, error)) return false;
    if (!read_weights(arena, node_get(map, "weights"), rubric->weights, error)) return false;
    if (!node_bool(node_get(map, "use_points"), &rubric->uses_points, error)) return false;
    if (!read_ratio(node_get(map, "time_ratio"), &rubric->time.ratio, error)) return false;
    if (!read_ratio(node_get(map, "memory_ratio"), &rubric->memory.ratio, error)) return false;
    if (!node_duration(node_get(map, "time_floor"), SECOND, &rubric->time.floor, error))
        return false;
    if (!node_size(node_get(map, "memory_floor"), MIB, &rubric->memory.floor, error)) return false;
    return settings_path(arena, node_get(map, "style"), problem->folder, &rubric->style_path,
                         error);
}
