/* The cases of a sinol package, in the groups that their names give, with limits and points. */
#include "package/sinol/sinol.h"

#include "base/hash.h"
#include "base/path.h"
#include "package/common/listing.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct input {
    const char *name; /* abc1a */
    const char *path, *answer_path;
    long long group;
    bool is_written; /* by `ingen` */
};

struct reader {
    struct arena *arena;
    struct problem *problem;
    const struct sinol *sinol;
    LIST(struct input) inputs;
    struct strings groups; /* their numbers, in order */
    struct error *error;
};

static bool find_inputs(struct reader *reader, const char *folder, bool is_written)
{
    struct arena *arena = reader->arena;
    const char *id = reader->sinol->id;
    struct listing listing;
    if (!folder || !path_is_folder(folder)) return true;
    if (!listing_read(arena, folder, &listing, reader->error)) return false;
    LIST_EACH (file, listing.files) {
        if (!str_ends_with(*file, ".in")) continue;
        struct input input = {path_stem(arena, *file), path_join(arena, folder, *file),
                              .is_written = is_written};
        if (!str_starts_with(*file, id) || !isdigit((unsigned char)(*file)[strlen(id)])) {
            diagnostics_warn(&reader->problem->diagnostics, input.path, 0,
                             "is no case, as its name is not like %s1a.in", id);
            continue;
        }
        if (!str_ends_with(input.name, "ocen")) input.group = strtoll(*file + strlen(id), NULL, 10);
        const char *answer =
            path_join(arena, reader->problem->folder, str_format(arena, "out/%s.out", input.name));
        if (!is_written && path_is_file(answer)) input.answer_path = answer;
        LIST_PUSH(arena, &reader->inputs, input);
    }
    return true;
}

static int compare_inputs(const void *a, const void *b)
{
    const struct input *x = a, *y = b;
    if (x->group != y->group) return x->group < y->group ? -1 : 1;
    int order = strcmp(x->name, y->name);
    return order ? order : x->is_written - y->is_written;
}

static bool have_same_contents(const char *a, const char *b)
{
    struct error ignored;
    uint64_t x = 0, y = 0;
    return hash_path(&x, a, &ignored) && hash_path(&y, b, &ignored) && x == y;
}

/* What `ingen` wrote replaces a stored input that differs, whose answer is then of no use. */
static bool arrange_inputs(struct reader *reader)
{
    size_t kept = 0;
    LIST_SORT(&reader->inputs, compare_inputs);
    LIST_EACH (input, reader->inputs) {
        struct input *last = kept ? &reader->inputs.items[kept - 1] : NULL;
        if (!last || last->group != input->group)
            strings_push(reader->arena, &reader->groups,
                         str_format(reader->arena, "%lld", input->group));
        if (!last || !str_equal(last->name, input->name))
            reader->inputs.items[kept++] = *input;
        else if (!have_same_contents(last->path, input->path))
            *last = *input;
    }
    reader->inputs.count = kept;
    if (!kept)
        return FAIL(reader->error,
                    "%s: found no cases such as in/%s1a.in; `sinol-make ingen` writes them",
                    reader->problem->folder, reader->sinol->id);
    if (reader->groups.count <= MAX_SUBTASKS) return true;
    return FAIL(reader->error, "%s: its cases' names give more than %d groups",
                reader->problem->folder, MAX_SUBTASKS);
}

/* By the case, as "1a", or else by its group. */
static const struct node *limit_of(const struct reader *reader, const struct input *input,
                                   const char *key)
{
    const struct node *map = node_get(reader->sinol->root, key);
    const struct node *own = node_get(map, input->name + strlen(reader->sinol->id));
    return own ? own : node_get(map, str_format(reader->arena, "%lld", input->group));
}

/* To the newest group. */
static bool add_case(const struct reader *reader, const struct input *input, double points)
{
    static const struct origin unanswered;
    struct problem *problem = reader->problem;
    if (problem->cases.count == MAX_SUBTASK_CASES)
        return FAIL(reader->error, "%s: its groups hold more than %d cases", problem->folder,
                    MAX_SUBTASK_CASES);
    struct test_case *added = problem_add_case_to(reader->arena, problem, problem->groups.count - 1,
                                                  input->name, input->path, input->answer_path);
    added->points = points;
    if (!input->answer_path && !problem->rules.is_interactive) {
        if (!problem->material.reference.path)
            return FAIL(reader->error, "%s: lacks out/%s.out, and prog/%s.cpp to write it",
                        problem->folder, input->name, reader->sinol->id);
        added->origin = &unanswered;
    }
    struct validator_args row = {0};
    strings_push(reader->arena, &row.args, path_name(input->path));
    LIST_PUSH(reader->arena, &added->validator_args, row);
    if (!node_duration(limit_of(reader, input, "time_limits"), MILLISECOND, &added->limits.cpu_us,
                       reader->error))
        return false;
    return node_size(limit_of(reader, input, "memory_limits"), KIB, &added->limits.memory_bytes,
                     reader->error);
}

static bool add_cases_of(const struct reader *reader, const char *group, double points)
{
    long long number = strtoll(group, NULL, 10);
    LIST_EACH (input, reader->inputs)
        if (input->group == number && !add_case(reader, input, points)) return false;
    return true;
}

/* Without `scores`, the groups share the points and the last takes the remainder. */
static bool read_points(const struct reader *reader, const char *group, struct score *points)
{
    const struct node *scores = node_get(reader->sinol->root, "scores");
    *points = (struct score){0};
    if (str_equal(group, "0") || reader->sinol->is_pass_fail) return true;
    if (scores) {
        if (!node_get(scores, group))
            return NODE_FAIL(reader->error, scores, "lacks group %s", group);
        return subtasks_read_points(node_get(scores, group), points, reader->error);
    }
    size_t count = reader->groups.count - str_equal(reader->groups.items[0], "0");
    bool is_last = str_equal(group, reader->groups.items[reader->groups.count - 1]);
    size_t share = FULL_SCORE / count + (is_last ? FULL_SCORE % count : 0);
    points->value = (double)share;
    return true;
}

/* It is scored as if the cases of the groups that it depends on were its own too. */
static bool add_group(const struct reader *reader, const char *name)
{
    const struct node *needs =
        node_get(node_get(reader->sinol->root, "subtask_dependencies"), name);
    struct score points;
    struct strings needed = {0};
    if (!read_points(reader, name, &points)) return false;
    if (!node_words(reader->arena, needs, &needed, reader->error)) return false;
    LIST_PUSH(reader->arena, &reader->problem->groups,
              (struct group){name, .scoring.aggregation = AGGREGATE_MIN});
    LIST_EACH (other, needed) {
        if (!strings_contain(reader->groups, *other))
            return NODE_FAIL(reader->error, needs, "group %.80s has no cases", *other);
        if (!add_cases_of(reader, *other, points.value)) return false;
    }
    return add_cases_of(reader, name, points.value);
}

static bool names_case(const struct reader *reader, const char *key)
{
    LIST_EACH (input, reader->inputs)
        if (str_equal(input->name + strlen(reader->sinol->id), key)) return true;
    return false;
}

static bool check_maps(const struct reader *reader)
{
    struct strings keys = STRINGS("scores", "subtask_dependencies", "time_limits", "memory_limits");
    LIST_EACH (key, keys) {
        const struct node *map = node_get(reader->sinol->root, *key);
        if (!map) continue;
        if (!node_is_map(map, reader->error)) return false;
        if (map->children.count > MAX_SUBTASKS)
            return NODE_FAIL(reader->error, map, "has more than %d entries", MAX_SUBTASKS);
        LIST_EACH (entry, map->children) {
            if (strings_contain(reader->groups, entry->key)) continue;
            if (str_ends_with(*key, "_limits") && names_case(reader, entry->key)) continue;
            settings_warn(&reader->problem->diagnostics, entry,
                          "is ignored, as no case is in such a group");
        }
    }
    return true;
}

bool sinol_add_cases(struct arena *arena, struct problem *problem, const char *written,
                     struct error *error)
{
    struct reader reader = {arena, problem, problem->material.input_writer.settings,
                            .error = error};
    if (!find_inputs(&reader, path_join(arena, problem->folder, "in"), false)) return false;
    if (!find_inputs(&reader, written, true)) return false;
    if (!arrange_inputs(&reader) || !check_maps(&reader)) return false;
    LIST_EACH (group, reader.groups)
        if (!add_group(&reader, *group)) return false;
    subtasks_finish(arena, problem);
    problem->scoring.is_scored = !reader.sinol->is_pass_fail;
    return sinol_add_expectations(arena, problem, reader.sinol, error);
}
