/* The cases and batches of a DMOJ problem, as groups. */
#include "package/dmoj/dmoj.h"

#include "base/file.h"
#include "base/path.h"
#include "package/common/naming.h"
#include "package/common/settings.h"
#include "package/common/subtasks.h"

/* An entry takes what it does not state from those round it. */
struct level {
    const struct node *node;
    const struct level *outer;
};

struct reader {
    struct dmoj *dmoj;
    bool are_pretests;    /* which are worth nothing */
    LIST(size_t) batches; /* their groups */
    size_t runs;          /* groups of cases that are in no batch */
    bool is_in_run;       /* the newest group is one of those */
    size_t gate;          /* from 1, the newest group that is worth nothing; 0 if there is none */
    const char *empty_file;
};

static const struct node *inherited(const struct level *level, const char *key)
{
    const struct node *found = NULL;
    for (; level; level = level->outer) {
        const struct node *node = node_get(level->node, key);
        if (!found) found = node;
    }
    return found;
}

static bool read_points(const struct reader *reader, const struct level *level, double *points)
{
    struct score stated = {true, 1};
    if (!subtasks_read_points(inherited(level, "points"), &stated, reader->dmoj->error))
        return false;
    *points = reader->are_pretests ? 0 : stated.value;
    return true;
}

static bool lacks_last_newline(const char *path)
{
    LOCAL_ARENA(arena);
    struct error ignored;
    LOCAL_FD int fd = file_open(path, &ignored);
    int64_t size = fd < 0 ? 0 : fd_size(fd);
    return size > 0 && *fd_read_at(&arena, fd, size - 1, 1).data != '\n';
}

/* DMOJ gives a text file Unix line ends, the last one too. A file that is left out is empty. */
static bool read_file(struct reader *reader, const struct node *node, const char **path)
{
    struct dmoj *dmoj = reader->dmoj;
    if (!node) {
        if (!reader->empty_file)
            reader->empty_file = made_files_write(&dmoj->made, "empty", bytes_of(""), dmoj->error);
        *path = reader->empty_file;
        return *path != NULL;
    }
    if (!dmoj_find_file(dmoj, node, path)) return false;
    bool needs_newline = lacks_last_newline(*path);
    if (dmoj->is_binary || (!needs_newline && !made_files_has_crlf(*path))) return true;

    LOCAL_ARENA(arena);
    struct text text = {.arena = &arena};
    if (!made_files_add_unix_text(&text, *path, dmoj->error)) return false;
    if (needs_newline) text_add(&text, "\n");
    *path = made_files_write(&dmoj->made, path_name(*path), (struct bytes){text.data, text.length},
                             dmoj->error);
    return *path != NULL;
}

static bool is_supported(const struct dmoj *dmoj, const struct level *level)
{
    const struct node *checker = inherited(level, "checker"),
                      *common = node_peek(dmoj->root, "checker");
    if (checker == common) return true;
    if (checker->text && str_equal(checker->text, common ? common->text : "standard")) return true;
    return NODE_FAIL(dmoj->error, checker, "only one checker is supported, at the top of the file");
}

/* `origin` stays NULL for a case that has its own files. */
static bool read_origin(struct reader *reader, const struct level *level, struct origin **origin)
{
    struct dmoj *dmoj = reader->dmoj;
    const struct node *generator = inherited(level, "generator");
    const struct node *args = inherited(level, "generator_args");
    const struct node *fed = inherited(level, "generator_in"), *input = inherited(level, "in");
    bool has_answer = inherited(level, "out") != NULL;
    if (generator && input && (args || fed))
        return NODE_FAIL(dmoj->error, input, "cannot stand with `%s`; keep one of them",
                         args ? args->key : fed->key);
    if (generator && input && !has_answer)
        return NODE_FAIL(dmoj->error, input,
                         "an answer from the generator for a stored input is not supported; save "
                         "its stderr, and name that as `out`");
    if (!generator || input) {
        node_settle(generator);
        return true;
    }
    *origin = NEW(dmoj->arena, struct origin);
    **origin = (struct origin){
        .file_stem = "case",
        .printed_answer = dmoj->is_binary ? PRINTS_BINARY_ANSWER : PRINTS_TEXT_ANSWER,
        .has_stated_answer = has_answer,
    };
    if (!dmoj_read_generator(dmoj, generator, *origin)) return false;
    if (fed && !dmoj_find_file(dmoj, fed, &(*origin)->stdin_path)) return false;
    struct strings own = {0};
    if (!node_words(dmoj->arena, args, &own, dmoj->error)) return false;
    if (own.count) (*origin)->args = own;
    return true;
}

/* To the newest group. */
static bool add_case(struct reader *reader, const struct level *level)
{
    struct dmoj *dmoj = reader->dmoj;
    struct problem *problem = dmoj->problem;
    const struct node *input = inherited(level, "in"), *answer = inherited(level, "out");
    const char *input_path = NULL, *answer_path = NULL;
    if (!node_is_map(level->node, dmoj->error) || !is_supported(dmoj, level)) return false;
    if (node_peek(level->node, "batched"))
        return NODE_FAIL(dmoj->error, level->node, "a batch cannot hold a batch");
    if (problem->cases.count == MAX_SUBTASK_CASES)
        return NODE_FAIL(dmoj->error, level->node, "there are more than %d cases",
                         MAX_SUBTASK_CASES);
    node_settle_keys(level->node, "output_prefix_length wall_time_factor");
    struct origin *origin = NULL;
    if (!read_origin(reader, level, &origin)) return false;
    if (!origin && !read_file(reader, input, &input_path)) return false;
    if ((answer || !origin) && !read_file(reader, answer, &answer_path)) return false;

    const char *name = input ? naming_case_name(dmoj->arena, input->text)
                             : str_format(dmoj->arena, "%zu", problem->cases.count + 1);
    struct test_case *added = problem_add_case_to(dmoj->arena, problem, problem->groups.count - 1,
                                                  name, input_path, answer_path);
    added->origin = origin;
    if (!read_points(reader, level, &added->points)) return false;
    return node_size(inherited(level, "output_limit_length"), 1, &added->limits.output_bytes,
                     dmoj->error);
}

/* A failure on what is worth nothing skips all that follows. */
static bool add_group(struct reader *reader, const struct node *place, struct group group,
                      double points)
{
    struct dmoj *dmoj = reader->dmoj;
    struct problem *problem = dmoj->problem;
    if (problem->groups.count == MAX_SUBTASKS)
        return NODE_FAIL(dmoj->error, place, "there are more than %d batches", MAX_SUBTASKS);
    if (reader->gate) LIST_PUSH(dmoj->arena, &group.scoring.dependencies, reader->gate - 1);
    group.scoring.stops_at_failure |= points <= 0;
    LIST_PUSH(dmoj->arena, &problem->groups, group);
    if (points <= 0) reader->gate = problem->groups.count;
    return true;
}

static bool read_dependencies(const struct reader *reader, const struct node *list,
                              struct group_scoring *scoring)
{
    struct dmoj *dmoj = reader->dmoj;
    if (!list) return true;
    if (!settings_is_list(list, dmoj->error)) return false;
    LIST_EACH (node, list->children) {
        int64_t number;
        if (!node_integer(node, 1, MAX_SUBTASKS, &number, dmoj->error)) return false;
        if (!reader->batches.items || (size_t)number > reader->batches.count)
            return NODE_FAIL(dmoj->error, node, "batch %d does not come before this one",
                             (int)number);
        LIST_PUSH(dmoj->arena, &scoring->dependencies, reader->batches.items[number - 1]);
    }
    return true;
}

static bool add_batch(struct reader *reader, const struct level *level, double points)
{
    struct dmoj *dmoj = reader->dmoj;
    const struct node *cases = node_get(level->node, "batched");
    if (!settings_is_list(cases, dmoj->error)) return false;
    if (!cases->children.count) return NODE_FAIL(dmoj->error, cases, "has no cases");
    struct group group = {str_format(dmoj->arena, "batch%zu", reader->batches.count + 1),
                          .scoring = {AGGREGATE_MIN, .stops_at_failure = true}};
    if (!read_dependencies(reader, node_get(level->node, "dependencies"), &group.scoring))
        return false;
    if (!add_group(reader, cases, group, points)) return false;
    LIST_PUSH(dmoj->arena, &reader->batches, dmoj->problem->groups.count - 1);
    reader->is_in_run = false;
    node_settle_keys(level->node, "output_prefix_length wall_time_factor");
    LIST_EACH (node, cases->children)
        if (!add_case(reader, &(struct level){node, level})) return false;
    return true;
}

static bool add_entry(struct reader *reader, const struct level *level)
{
    struct dmoj *dmoj = reader->dmoj;
    double points;
    if (!read_points(reader, level, &points)) return false;
    if (node_peek(level->node, "batched")) return add_batch(reader, level, points);
    bool is_in_gate = reader->gate == dmoj->problem->groups.count;
    if (!reader->is_in_run || is_in_gate != (points <= 0)) {
        struct group group = {.name = str_format(dmoj->arena, "cases%zu", ++reader->runs)};
        if (!add_group(reader, level->node, group, points)) return false;
        reader->is_in_run = true;
    }
    return add_case(reader, level);
}

static bool add_entries(struct reader *reader, const struct node *list)
{
    const struct level top = {.node = reader->dmoj->root};
    if (!list) return true;
    if (!settings_is_list(list, reader->dmoj->error)) return false;
    LIST_EACH (node, list->children)
        if (!add_entry(reader, &(struct level){node, &top})) return false;
    return true;
}

bool dmoj_add_cases(struct dmoj *dmoj)
{
    struct problem *problem = dmoj->problem;
    struct reader reader = {dmoj, .are_pretests = true};
    const struct node *list = node_get(dmoj->root, "test_cases");
    if (!list || list->kind != NODE_LIST) list = dmoj_match_cases(dmoj);
    if (!list || !add_entries(&reader, node_get(dmoj->root, "pretest_test_cases"))) return false;
    reader.are_pretests = false;
    if (!add_entries(&reader, list)) return false;
    if (problem->groups.count == 1 && reader.runs) problem->groups.items[0].name = "";
    subtasks_finish(dmoj->arena, problem);
    return true;
}
