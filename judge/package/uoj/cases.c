/* Numbered cases, alone or in subtasks, and then the extra ones. */
#include "package/uoj/cases.h"

#include "base/path.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"
#include "package/uoj/conf.h"

enum { MAX_TESTS = 5000, DEFAULT_TESTS = 10, EXTRA_PENALTY = 3 };
enum subtask_type { PACKED, MIN };

struct reader {
    struct arena *arena;
    struct problem *problem;
    const struct node *conf;
    int64_t tests, subtasks;
    struct error *error;
};

/* Number 0 stands for the whole problem, and extra cases have negative ones. */
static bool read_limits(const struct reader *reader, int64_t number, struct limits *limits)
{
    const struct node *time = uoj_conf_either(reader->conf, "time_limit", number);
    const struct node *memory = uoj_conf_either(reader->conf, "memory_limit", number);
    const struct node *output = uoj_conf_either(reader->conf, "output_limit", number);
    if (!node_duration(time, SECOND, &limits->cpu_us, reader->error)) return false;
    if (!node_size(memory, MIB, &limits->memory_bytes, reader->error)) return false;
    return node_size(output, MIB, &limits->output_bytes, reader->error);
}

/* `role` is "input" or "output". */
static bool find_file(const struct reader *reader, const char *role, int64_t number,
                      const char **path)
{
    struct arena *arena = reader->arena;
    const char *prefix = role, *suffix = "txt";
    const struct node *conf = reader->conf;
    if (!settings_file_name(node_get(conf, str_format(arena, "%s_pre", role)), &prefix,
                            reader->error))
        return false;
    if (!settings_file_name(node_get(conf, str_format(arena, "%s_suf", role)), &suffix,
                            reader->error))
        return false;
    const char *name = number < 0 ? str_format(arena, "ex_%s%d.%s", prefix, (int)-number, suffix)
                                  : str_format(arena, "%s%d.%s", prefix, (int)number, suffix);
    *path = path_join(arena, reader->problem->folder, name);
    if (path_is_file(*path)) return true;
    const struct node *count = node_get(conf, number < 0 ? "n_ex_tests" : "n_tests");
    return NODE_FAIL(reader->error, count ? count : conf, "%s does not exist", *path);
}

/* To the newest group. */
static bool add_case(const struct reader *reader, int64_t number, double points)
{
    struct problem *problem = reader->problem;
    const char *input, *answer;
    if (!find_file(reader, "input", number, &input)) return false;
    if (!find_file(reader, "output", number, &answer)) return false;
    struct test_case *added = problem_add_case_to(reader->arena, problem, problem->groups.count - 1,
                                                  path_stem(reader->arena, input), input, answer);
    added->points = points;
    return read_limits(reader, number, &added->limits);
}

static void add_group(const struct reader *reader, const char *name, struct group_scoring scoring)
{
    LIST_PUSH(reader->arena, &reader->problem->groups, (struct group){name, .scoring = scoring});
}

static bool add_single_cases(const struct reader *reader)
{
    add_group(reader, "", (struct group_scoring){0});
    int64_t each = FULL_SCORE / reader->tests;
    for (int64_t number = 1; number <= reader->tests; number++) {
        struct score points = {true, (double)each};
        const struct node *stated = uoj_conf_either(reader->conf, "point_score", number);
        if (!subtasks_read_points(stated, &points, reader->error)) return false;
        if (!add_case(reader, number, points.value)) return false;
    }
    return true;
}

static bool add_dependency(const struct reader *reader, const struct node *node,
                           struct group_scoring *scoring)
{
    struct problem *problem = reader->problem;
    int64_t needed = 0;
    if (!node_integer(node, 0, (int64_t)problem->groups.count, &needed, reader->error))
        return false;
    if (!needed) return true;
    size_t group = (size_t)needed - 1;
    if (!scoring->is_all_or_nothing && problem->groups.items[group].scoring.is_all_or_nothing)
        settings_warn(&problem->diagnostics, node,
                      "has no effect, as on UOJ: a `packed` subtask does not cap a `min` one");
    else
        LIST_PUSH(reader->arena, &scoring->dependencies, group);
    return true;
}

static bool add_dependencies(const struct reader *reader, int64_t subtask,
                             struct group_scoring *scoring)
{
    const struct node *node = uoj_conf_own(reader->conf, "subtask_dependence", subtask);
    if (!node || str_equal(node->text, "none")) return true;
    if (!str_equal(node->text, "many")) return add_dependency(reader, node, scoring);
    for (int64_t i = 1;; i++) {
        const struct node *item = uoj_conf_own(reader->conf, node->key, i);
        if (!item || str_equal(item->text, "0")) return true;
        if (!add_dependency(reader, item, scoring)) return false;
    }
}

static bool add_subtask(const struct reader *reader, int64_t subtask)
{
    static const char *const types[] = {[PACKED] = "packed", [MIN] = "min", NULL};
    const struct node *conf = reader->conf, *end = uoj_conf_own(conf, "subtask_end", subtask);
    const struct node *stated = uoj_conf_either(conf, "subtask_score", subtask);
    int64_t first = (int64_t)reader->problem->cases.count + 1, last = reader->tests;
    int64_t each = FULL_SCORE / reader->subtasks;
    struct score points = {true, (double)each};
    int type = PACKED;
    if (!settings_choice(uoj_conf_own(conf, "subtask_type", subtask), types, &type, reader->error))
        return false;
    /* A lone packed subtask takes all the cases and all the points, whatever it states. */
    if (reader->subtasks > 1 || type != PACKED) {
        if (!end)
            return NODE_FAIL(reader->error, node_get(conf, "n_subtasks"), "needs subtask_end_%d",
                             (int)subtask);
        if (!node_integer(end, first, MAX_TESTS, &last, reader->error)) return false;
        if (!subtasks_read_points(stated, &points, reader->error)) return false;
    }
    struct group_scoring scoring = {AGGREGATE_MIN, .stops_at_failure = true};
    scoring.is_all_or_nothing = scoring.needs_full_passes = type == PACKED;
    if (!add_dependencies(reader, subtask, &scoring)) return false;
    add_group(reader, str_format(reader->arena, "subtask%d", (int)subtask), scoring);
    for (int64_t number = first; number <= last; number++)
        if (!add_case(reader, number, points.value)) return false;
    return true;
}

/* They are judged only after all the others pass. */
static bool add_extra_cases(const struct reader *reader)
{
    struct problem *problem = reader->problem;
    int64_t count = 0;
    if (!node_integer(node_get(reader->conf, "n_ex_tests"), 0, MAX_TESTS, &count, reader->error))
        return false;
    if (!count || problem->rules.is_output_only) return true;
    struct group_scoring scoring = {
        .stops_at_failure = true, .needs_full_passes = true, .penalty = EXTRA_PENALTY};
    for (size_t group = 0; group < problem->groups.count; group++)
        LIST_PUSH(reader->arena, &scoring.dependencies, group);
    if (!reader->subtasks) problem->groups.items[0].name = "tests";
    add_group(reader, "extra", scoring);
    for (int64_t number = 1; number <= count; number++)
        if (!add_case(reader, -number, 0)) return false;
    return true;
}

bool uoj_add_cases(struct arena *arena, struct problem *problem, const struct node *conf,
                   struct error *error)
{
    struct reader reader = {arena, problem, conf, DEFAULT_TESTS, .error = error};
    problem->limits.cpu_us = SECOND;
    if (!read_limits(&reader, 0, &problem->limits)) return false;
    if (!node_integer(node_get(conf, "n_tests"), 1, MAX_TESTS, &reader.tests, error)) return false;
    if (!node_integer(node_get(conf, "n_subtasks"), 0, MAX_SUBTASKS, &reader.subtasks, error))
        return false;
    if (!reader.subtasks && !add_single_cases(&reader)) return false;
    for (int64_t subtask = 1; subtask <= reader.subtasks; subtask++)
        if (!add_subtask(&reader, subtask)) return false;
    if (problem->cases.count < (size_t)reader.tests)
        diagnostics_warn(&problem->diagnostics, conf->file, 0,
                         "the cases after number %zu are in no subtask, and are not judged",
                         problem->cases.count);
    if (!add_extra_cases(&reader)) return false;

    subtasks_finish(arena, problem);
    problem->scoring.dependencies_cap_scores = problem->scoring.caps_by_checker_shares = true;
    problem->scoring.case_count = problem->cases.count;
    problem->scoring.full_score = (struct score){!problem->rules.is_output_only, FULL_SCORE};
    return true;
}
