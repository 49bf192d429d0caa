/* Reads task-maker's gen/gen.toml. Cases are numbered in this order: the samples, those of each
 * [group.NAME], those of each [subtask.NAME]. A subtask has its own, and those of the groups that
 * it includes at any remove. */
#include "package/cms/cms.h"

#include "package/common/settings.h"
#include "package/common/subtasks.h"

struct set {
    const char *name;
    const struct node *included; /* a list of names, or NULL */
    LIST(size_t) cases;
};

struct reader {
    struct cms *cms;
    const struct node *root;
    const struct node *table; /* of the group or subtask at hand */
    LIST(struct set) sets;
};

/* The pointer lasts until the next set is added. NULL past the limit. */
static struct set *set_named(struct reader *reader, const struct node *place, const char *name)
{
    LIST_EACH (set, reader->sets)
        if (str_equal(set->name, name)) return set;
    if (reader->sets.count == CMS_MAX_SUBTASKS) {
        node_set_error(reader->cms->error, place, "a task may have at most %d groups and subtasks",
                       CMS_MAX_SUBTASKS);
        return NULL;
    }
    LIST_PUSH(reader->cms->arena, &reader->sets, (struct set){.name = name});
    return &reader->sets.items[reader->sets.count - 1];
}

/* Adds the case that is listed next. */
static bool join_set(struct reader *reader, const struct node *place, const char *name)
{
    struct set *set = set_named(reader, place, name);
    if (set) LIST_PUSH(reader->cms->arena, &set->cases, reader->cms->cases.count);
    return set != NULL;
}

static bool add_case(struct reader *reader, const struct node *place, const char *set,
                     struct cms_case added)
{
    added.place = settings_place(reader->cms->arena, place);
    return join_set(reader, place, set) && cms_list_case(reader->cms, added);
}

/* A table's key hides the file's. */
static const struct node *inherited(const struct reader *reader, const char *key)
{
    const struct node *own = node_get(reader->table, key), *common = node_get(reader->root, key);
    return own ? own : common;
}

/* `fields` are pairs of a name and its value, which come before the file's constants. */
static bool expand(const struct reader *reader, const struct node *place, struct strings fields,
                   const char **word)
{
    if (**word != '$') return true;
    const char *name = *word + 1;
    for (size_t i = 0; i < fields.count; i += 2) {
        if (!str_equal(fields.items[i], name)) continue;
        *word = fields.items[i + 1];
        return true;
    }
    const struct node *constant = inherited(reader, name);
    if (constant) return node_string(constant, word, reader->cms->error);
    return NODE_FAIL(reader->cms->error, place, "no constant is named %.80s", name);
}

static bool read_args(const struct reader *reader, const struct node *node, struct strings fields,
                      struct strings *args)
{
    struct cms *cms = reader->cms;
    if (node_mark(node)->kind == NODE_SCALAR)
        *args = str_split(cms->arena, node->text, " \t\r\n");
    else if (!node_words(cms->arena, node, args, cms->error))
        return false;
    LIST_EACH (word, *args)
        if (!expand(reader, node, fields, word)) return false;
    return true;
}

static bool find_program(const struct reader *reader, const struct node *named, const char *usual,
                         const char **path)
{
    struct cms *cms = reader->cms;
    if (!settings_file_name(named, &usual, cms->error)) return false;
    if (!cms_find_source(cms, str_format(cms->arena, "gen/%s", usual), path)) return false;
    return *path || NODE_FAIL(cms->error, named ? named : reader->table,
                              "gen/ has no source named %.80s", usual);
}

static bool add_calls(struct reader *reader, const struct node *call)
{
    struct cms *cms = reader->cms;
    const struct node *args = call->kind == NODE_MAP ? node_get(call, "args") : call;
    const struct node *named = node_get(call, "generator");
    const char *generator = NULL, *other_set = NULL;
    int64_t count = 1;
    if (!args) return NODE_FAIL(cms->error, call, "lacks `args`");
    if (!find_program(reader, named ? named : inherited(reader, "generator"), "generator",
                      &generator))
        return false;
    if (!node_string(node_get(call, "group_name"), &other_set, cms->error)) return false;
    if (!node_integer(node_get(reader->table, "repeat"), 0, CMS_MAX_CASES, &count, cms->error))
        return false;
    if (!node_integer(node_get(call, "repeat"), 0, CMS_MAX_CASES, &count, cms->error)) return false;
    while (count--) {
        struct cms_case added = {.origin.generator = cms_case_tool(cms, generator)};
        const char *number = str_format(cms->arena, "%zu", cms->cases.count);
        if (!read_args(reader, args, STRINGS("#", number), &added.origin.args)) return false;
        if (other_set && !join_set(reader, call, other_set)) return false;
        if (!add_case(reader, call, reader->table->key, added)) return false;
    }
    return true;
}

static bool read_table(struct reader *reader, const struct node *table)
{
    struct cms *cms = reader->cms;
    const struct node *copies = node_get(table, "copy"), *calls = node_get(table, "testcases");
    struct set *set = set_named(reader, table, table->key);
    if (!set || !node_is_map(table, cms->error)) return false;
    reader->table = table;
    set->included = node_get(table, "include");
    if (!settings_is_list(set->included, cms->error)) return false;
    if (!settings_is_list(copies, cms->error) || !settings_is_list(calls, cms->error)) return false;
    for (size_t i = 0; copies && i < copies->children.count; i++) {
        const struct node *copy = &copies->children.items[i];
        struct cms_case added = {0};
        if (!settings_path(cms->arena, copy, cms->problem->folder, &added.copied, cms->error))
            return false;
        if (!add_case(reader, copy, table->key, added)) return false;
    }
    for (size_t i = 0; calls && i < calls->children.count; i++)
        if (!add_calls(reader, &calls->children.items[i])) return false;
    return true;
}

static bool read_tables(struct reader *reader, const struct node *tables)
{
    if (!node_is_map(tables, reader->cms->error)) return false;
    for (size_t i = 0; tables && i < tables->children.count; i++)
        if (!read_table(reader, &tables->children.items[i])) return false;
    return true;
}

static bool add_samples(struct reader *reader)
{
    struct cms *cms = reader->cms;
    const struct node *samples = node_get(reader->root, "samples");
    if (!samples) return true;
    const struct node *number = samples->kind == NODE_MAP ? node_get(samples, "num") : samples;
    const char *set = "samples";
    const char *pattern = str_format(cms->arena, "statement/%s.input$#.txt", cms->problem->name);
    int64_t count = 0;
    if (!node_integer(number, 0, CMS_MAX_CASES, &count, cms->error)) return false;
    if (!node_string(node_get(samples, "group_name"), &set, cms->error)) return false;
    if (!node_string(node_get(samples, "pattern"), &pattern, cms->error)) return false;
    for (int i = 0; i < count; i++) {
        const char *name = str_replace(cms->arena, pattern, "$#", str_format(cms->arena, "%d", i));
        if (!add_case(reader, samples, set, (struct cms_case){.copied = cms_path(cms, name)}))
            return false;
    }
    return set_named(reader, samples, set) != NULL;
}

/* Marks the sets that the name stands for, and those that they include. */
static bool mark_sets(const struct reader *reader, const struct node *place, const char *name,
                      bool *is_marked)
{
    bool is_known = false;
    for (size_t i = 0; i < reader->sets.count; i++) {
        const struct set *set = &reader->sets.items[i];
        if (!str_equal(name, "*") && !str_equal(name, set->name)) continue;
        is_known = true;
        if (is_marked[i]) continue;
        is_marked[i] = true;
        for (size_t k = 0; set->included && k < set->included->children.count; k++) {
            const struct node *node = &set->included->children.items[k];
            const char *included = "";
            if (!node_string(node, &included, reader->cms->error)) return false;
            if (!mark_sets(reader, node, included, is_marked)) return false;
        }
    }
    return is_known || NODE_FAIL(reader->cms->error, place, "no group is named %.80s", name);
}

static bool read_validator(const struct reader *reader, struct cms_subtask *subtask)
{
    struct cms *cms = reader->cms;
    const struct node *args = inherited(reader, "validator_args");
    struct strings fields =
        STRINGS("FILENAME#", CMS_VALIDATED_FILE, "SUBTASK_NAME#", subtask->name);
    if (!find_program(reader, inherited(reader, "validator"), "validator", &subtask->validator))
        return false;
    if (args) return read_args(reader, args, fields, &subtask->validator_args);
    strings_extend(cms->arena, &subtask->validator_args,
                   STRINGS(CMS_VALIDATED_FILE, subtask->name));
    return true;
}

static bool add_subtask(struct reader *reader, const struct node *table, size_t *members)
{
    struct cms *cms = reader->cms;
    struct cms_subtask subtask = {table->key, .place = settings_place(cms->arena, table)};
    struct score points = {0};
    reader->table = table;
    if (!subtasks_read_points(node_get(table, "score"), &points, cms->error)) return false;
    if (!points.is_known) return NODE_FAIL(cms->error, table, "lacks `score`");
    subtask.points = points.value;

    bool *is_marked = NEW_ARRAY(cms->arena, bool, reader->sets.count);
    if (!mark_sets(reader, table, table->key, is_marked)) return false;
    for (size_t i = 0; i < reader->sets.count; i++) {
        if (!is_marked[i]) continue;
        LIST_EACH (number, reader->sets.items[i].cases)
            LIST_PUSH(cms->arena, &subtask.cases, *number);
    }
    if ((*members += subtask.cases.count) > CMS_MAX_MEMBERS)
        return NODE_FAIL(cms->error, table, "the subtasks hold more than %d cases in all",
                         CMS_MAX_MEMBERS);
    if (!read_validator(reader, &subtask)) return false;
    LIST_PUSH(cms->arena, &cms->subtasks, subtask);
    return true;
}

bool cms_read_toml_plan(struct cms *cms)
{
    const char *path = cms_path(cms, "gen/gen.toml");
    struct reader reader = {cms, .root = settings_load(cms->arena, cms->problem, path, cms->error)};
    if (!reader.root) return false;
    const struct node *subtasks = node_get(reader.root, "subtask");
    if (!subtasks) return NODE_FAIL(cms->error, reader.root, "has no [subtask.NAME]");
    if (!add_samples(&reader)) return false;
    if (!read_tables(&reader, node_get(reader.root, "group"))) return false;
    if (!read_tables(&reader, subtasks)) return false;
    size_t members = 0;
    LIST_EACH (table, subtasks->children)
        if (!add_subtask(&reader, table, &members)) return false;
    /* Any other key is a constant, which the task's own programs read from the file. */
    node_settle(reader.root);
    return true;
}
