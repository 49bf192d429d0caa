/* The subtasks and cases of Hydro's test data: listed, found by name, or in config.ini. */
#include "package/hydro/hydro.h"

#include "base/file.h"
#include "base/path.h"
#include "base/scratch.h"
#include "package/common/naming.h"
#include "package/common/settings.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct reader {
    struct arena *arena;
    struct problem *problem;
    struct subtasks subtasks;
    const char *empty_file; /* made when it is first needed */
    struct error *error;
};

bool hydro_read_limits(const struct node *map, struct limits *limits, struct error *error)
{
    if (!node_duration(node_get(map, "time"), MILLISECOND, &limits->cpu_us, error)) return false;
    return node_size(node_get(map, "memory"), MIB, &limits->memory_bytes, error);
}

/* To Hydro, a score of 0 is none. */
static bool read_score(const struct node *node, struct score *points, struct error *error)
{
    if (!subtasks_read_points(node, points, error)) return false;
    points->is_known = points->value > 0;
    return true;
}

static bool is_absent(const struct node *file)
{
    return !file || str_equal(file->text, "") || str_equal(file->text, "/dev/null");
}

/* A file that is left out is empty. */
static bool read_file(struct reader *reader, const struct node *node, const char **path)
{
    if (!is_absent(node))
        return settings_path(reader->arena, node, reader->problem->folder, path, reader->error);
    if (!reader->empty_file) {
        const char *folder = scratch_folder(reader->arena, "hydro", reader->error);
        if (!folder) return false;
        reader->empty_file = path_join(reader->arena, folder, "empty");
        if (!file_write(reader->empty_file, bytes_of(""), WRITE_NEW, reader->error)) return false;
    }
    *path = reader->empty_file;
    return true;
}

static bool read_case(struct reader *reader, const struct node *node, struct subtask *subtask)
{
    struct subtask_case listed = {.limits = subtask->limits};
    const struct node *input = node_get(node, "input"), *output = node_get(node, "output");
    if (!node_is_map(node, reader->error)) return false;
    settings_warn_unknown(&reader->problem->diagnostics, node, "input output time memory score id");
    node_settle_keys(node, "id");
    const struct rules *rules = &reader->problem->rules;
    if (!output && !rules->checkers.count && !rules->is_interactive)
        diagnostics_warn(&reader->problem->diagnostics, node->file, node->line,
                         "this case has no `output`, so its answer is empty, as on Hydro");
    if (!read_file(reader, input, &listed.input_path)) return false;
    if (!read_file(reader, output, &listed.answer_path)) return false;
    if (!hydro_read_limits(node, &listed.limits, reader->error)) return false;
    if (!read_score(node_get(node, "score"), &listed.points, reader->error)) return false;
    const struct node *named = is_absent(input) ? output : input;
    listed.name = "empty";
    if (named && !is_absent(named)) listed.name = naming_case_name(reader->arena, named->text);
    LIST_PUSH(reader->arena, &subtask->cases, listed);
    return true;
}

static bool read_cases(struct reader *reader, const struct node *list, struct subtask *subtask)
{
    if (!list) return true;
    if (!settings_is_list(list, reader->error)) return false;
    LIST_EACH (node, list->children)
        if (!read_case(reader, node, subtask)) return false;
    return true;
}

/* `place` is the node that an error points at. */
static bool add_subtask(struct reader *reader, const struct node *place, struct subtask subtask)
{
    size_t count = reader->subtasks.count;
    if (!subtasks_get(reader->arena, &reader->subtasks, subtask))
        return NODE_FAIL(reader->error, place, "there are more than %d subtasks", MAX_SUBTASKS);
    if (reader->subtasks.count > count) return true;
    return NODE_FAIL(reader->error, place, "an earlier subtask has the id %d too", (int)subtask.id);
}

static bool read_subtask(struct reader *reader, const struct node *node)
{
    static const char *const types[] = {
        [AGGREGATE_SUM] = "sum", [AGGREGATE_MIN] = "min", [AGGREGATE_MAX] = "max", NULL};
    struct error *error = reader->error;
    struct subtask subtask = {.id = (int64_t)reader->subtasks.count + 1,
                              .limits = reader->problem->limits,
                              .needs = node_get(node, "if")};
    int type = AGGREGATE_MIN;
    if (!node_is_map(node, error)) return false;
    if (!settings_choice(node_get(node, "type"), types, &type, error)) return false;
    subtask.aggregation = (enum aggregation)type;
    settings_warn_unknown(&reader->problem->diagnostics, node,
                          "id score type time memory if cases");
    if (!node_integer(node_get(node, "id"), 0, INT32_MAX, &subtask.id, error)) return false;
    if (!read_score(node_get(node, "score"), &subtask.points, error)) return false;
    if (!hydro_read_limits(node, &subtask.limits, error)) return false;
    if (!read_cases(reader, node_get(node, "cases"), &subtask)) return false;
    return add_subtask(reader, node, subtask);
}

static bool read_listed(struct reader *reader, const struct node *root)
{
    const struct node *cases = node_get(root, "cases"), *subtasks = node_get(root, "subtasks");
    struct subtask whole = {.id = 1, .limits = reader->problem->limits};
    if (!read_cases(reader, cases, &whole)) return false;
    if (whole.cases.count) {
        if (subtasks)
            settings_warn(&reader->problem->diagnostics, subtasks,
                          "is ignored, as by Hydro, since there are `cases`");
        return add_subtask(reader, cases, whole);
    }
    if (!settings_is_list(subtasks, reader->error)) return false;
    for (size_t i = 0; subtasks && i < subtasks->children.count; i++)
        if (!read_subtask(reader, &subtasks->children.items[i])) return false;
    return true;
}

static const char *start_of_digits(const char *start, const char *end)
{
    while (end > start && isdigit((unsigned char)end[-1])) end--;
    return end;
}

/* a2-3 and a2_3 are in subtask 2, which scores its minimum; all others add up in subtask 1. */
static struct subtask subtask_of_name(const char *name, struct limits limits)
{
    const char *end = name + strlen(name);
    if (str_ends_with(name, ".in")) end -= strlen(".in");
    const char *number = start_of_digits(name, end);
    bool has_joint = number < end && number > name && strchr("-_", number[-1]);
    const char *id = has_joint ? start_of_digits(name, number - 1) : NULL;
    if (!id || id == number - 1) return (struct subtask){.id = 1, .limits = limits};
    return (struct subtask){smaller(strtoll(id, NULL, 10), INT32_MAX), AGGREGATE_MIN,
                            .limits = limits};
}

static bool find_by_name(struct reader *reader)
{
    struct problem *problem = reader->problem;
    struct pairs pairs;
    if (!subtasks_find_pairs(reader->arena, problem, &pairs, reader->error)) return false;
    LIST_EACH (pair, pairs) {
        struct subtask *subtask = subtasks_get(reader->arena, &reader->subtasks,
                                               subtask_of_name(pair->name, problem->limits));
        if (!subtask)
            return FAIL(reader->error, "%s: its files' names give more than %d subtasks",
                        problem->folder, MAX_SUBTASKS);
        LIST_PUSH(reader->arena, &subtask->cases,
                  subtasks_case_of(reader->arena, problem, pair, subtask->limits));
    }
    return true;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void warn_of_unlisted(struct arena *arena, struct problem *problem)
{
    struct listing listing;
    struct error ignored;
    struct strings listed = {0}, unlisted = {0};
    if (!listing_read(arena, problem->folder, &listing, &ignored)) return;
    LIST_EACH (test_case, problem->cases)
        strings_push(arena, &listed, path_name(test_case->input_path));
    if (!listed.count) return;
    LIST_SORT(&listed, compare_paths);
    struct pairs pairs = pairing_find(arena, problem->folder, listing.files);
    LIST_EACH (pair, pairs) {
        if (bsearch(&pair->input, listed.items, listed.count, sizeof pair->input, compare_paths))
            continue;
        if (pair->answer) strings_push(arena, &unlisted, pair->input);
    }
    if (!unlisted.count) return;
    diagnostics_warn(&problem->diagnostics, problem->folder, 0,
                     "leaving out %zu case%s that the settings do not list, such as %s",
                     unlisted.count, plural(unlisted.count), unlisted.items[0]);
}

bool hydro_add_cases(struct arena *arena, struct problem *problem, const struct node *root,
                     struct error *error)
{
    struct reader reader = {arena, problem, .error = error};
    if (!read_listed(&reader, root)) return false;
    bool lists_cases = false;
    LIST_EACH (subtask, reader.subtasks) lists_cases |= subtask->cases.count > 0;
    if (!lists_cases && !find_by_name(&reader)) return false;
    LIST_EACH (subtask, reader.subtasks)
        if (!subtask->cases.count)
            return NODE_FAIL(error, node_get(root, "subtasks"), "subtask %d has no cases",
                             (int)subtask->id);
    if (!subtasks_add(arena, problem, reader.subtasks, error)) return false;
    if (lists_cases) warn_of_unlisted(arena, problem);
    return true;
}

/* config.ini */

/* Older data keeps the files in folders that config.ini does not mention. */
static const char *locate(struct reader *reader, const char *name, struct strings folders)
{
    LIST_EACH (folder, folders) {
        const char *path = path_join(reader->arena, *folder, name);
        if (folder_has(reader->problem->folder, path)) return path;
    }
    return name;
}

static bool read_ini_line(struct reader *reader, const struct node *place, char *line)
{
    enum { INPUT, OUTPUT, TIME, SCORE, MEMORY, FIELDS };
    struct node nodes[FIELDS];
    const struct node *fields[FIELDS] = {0};
    for (int i = 0; i < FIELDS && line; i++) {
        nodes[i] = *place;
        nodes[i].text = str_trim(reader->arena, strsep(&line, "|"));
        if (*nodes[i].text) fields[i] = &nodes[i];
    }
    if (line && line[strspn(line, "| \t\r")])
        settings_warn(&reader->problem->diagnostics, place,
                      "what follows the fifth field is ignored");
    struct error *error = reader->error;
    if (!fields[INPUT] || !fields[OUTPUT])
        return NODE_FAIL(error, place, "expected INPUT|OUTPUT|SECONDS|SCORE|MEMORY_KB");
    nodes[INPUT].text = locate(reader, nodes[INPUT].text, STRINGS(".", "input", "Input"));
    nodes[OUTPUT].text = locate(reader, nodes[OUTPUT].text, STRINGS(".", "output", "Output"));
    struct subtask_case listed = {naming_case_name(reader->arena, nodes[INPUT].text),
                                  .limits = reader->problem->limits};
    if (!read_file(reader, fields[INPUT], &listed.input_path)) return false;
    if (!read_file(reader, fields[OUTPUT], &listed.answer_path)) return false;
    if (!node_duration(fields[TIME], SECOND, &listed.limits.cpu_us, error)) return false;
    if (!read_score(fields[SCORE], &listed.points, error)) return false;
    if (!node_size(fields[MEMORY], KIB, &listed.limits.memory_bytes, error)) return false;
    LIST_PUSH(reader->arena, &reader->subtasks.items[0].cases, listed);
    return true;
}

bool hydro_add_ini_cases(struct arena *arena, struct problem *problem, const char *path,
                         struct error *error)
{
    struct bytes text;
    if (!file_read(arena, path, DOCUMENT_MAX_BYTES, &text, error)) return false;
    char *rest = str_copy(arena, bytes_skip_bom(text).data);
    struct reader reader = {arena, problem, .error = error};
    struct node place = {NODE_SCALAR, .text = str_trim(arena, strsep(&rest, "\n")), .file = path,
                         .line = 1};
    int64_t count;
    if (!node_integer(&place, 1, INT32_MAX, &count, error)) return false;
    LIST_PUSH(arena, &reader.subtasks, (struct subtask){.id = 1});
    while (place.line++ <= count)
        if (!read_ini_line(&reader, &place, strsep(&rest, "\n"))) return false;
    if (rest && *str_trim(arena, rest))
        settings_warn(&problem->diagnostics, &place,
                      "the lines from here on are past the count on line 1, and ignored");
    if (!subtasks_add(arena, problem, reader.subtasks, error)) return false;
    warn_of_unlisted(arena, problem);
    return true;
}
