/* Walks generators.yaml, and names and numbers its folders and cases as BAPCtools does. */
#include "package/icpc/generators.h"

#include "base/path.h"
#include "package/common/settings.h"

#include <inttypes.h>
#include <string.h>

#define CASE_KEYS                                                                       \
    "generate copy count match in ans out yaml interaction in.statement ans.statement " \
    "in.download ans.download hint desc"
/* In the order in which their cases are numbered. */
#define TOP_FOLDERS                                                           \
    "sample secret invalid_output invalid_answer invalid_input valid_output " \
    "testing_tool_test fuzz invalid_outputs invalid_answers invalid_inputs valid_outputs bad"

enum { MAX_ENTRIES = 10000, MAX_COUNT = 100, MAX_RETRIES = 10000 };

struct walk {
    const struct icpc *icpc;
    struct generators *generators;
    size_t numbered_cases, last_number; /* cases share one numbering, across all folders */
};

struct counts {
    int64_t values[MAX_COUNT];
    size_t length;
};

struct rules_of_folder {
    struct node *items;
    size_t count, capacity;
    bool is_numbered;
};

struct listed *generators_find(const struct generators *generators, const char *name)
{
    if (!generators) return NULL;
    LIST_EACH (entry, generators->entries)
        if (str_equal(entry->name, name)) return entry;
    return NULL;
}

static bool is_folder(const struct node *rule)
{
    LOCAL_ARENA(arena);
    if (rule->kind != NODE_MAP) return false;
    struct strings keys = str_split(&arena, CASE_KEYS, " ");
    LIST_EACH (entry, rule->children)
        if (strings_contain(keys, entry->key)) return false;
    return true;
}

/* Parts of a rule */

static bool read_range(const char *text, int64_t *first, int64_t *last)
{
    LOCAL_ARENA(arena);
    const char *dots = strstr(text, "..=");
    *first = 1;
    if (!dots) return parse_integer(text, last);
    if (!parse_integer(str_copy_bytes(&arena, text, (size_t)(dots - text)), first)) return false;
    return parse_integer(dots + strlen("..="), last);
}

static bool read_counts(const struct node *node, struct counts *counts, struct error *error)
{
    *counts = (struct counts){{1}, 1};
    if (!node) return true;
    int64_t first = 1, last = (int64_t)node->children.count;
    bool is_read = node->text ? read_range(node->text, &first, &last) : node->kind == NODE_LIST;
    bool is_in_range = first >= INT32_MIN && last <= INT32_MAX && first <= last;
    if (!is_read || !is_in_range || last - first >= MAX_COUNT)
        return NODE_FAIL(error, node, "expected 1 to %d cases, as in 3, [2, 5] or 2..=5",
                         MAX_COUNT);
    counts->length = (size_t)(last - first + 1);
    for (size_t i = 0; i < counts->length; i++) {
        const struct node *item = node->text ? NULL : &node->children.items[i];
        counts->values[i] = first + (int64_t)i;
        if (!node_integer(item, INT32_MIN, INT32_MAX, &counts->values[i], error)) return false;
    }
    return true;
}

static int width_of(int64_t number)
{
    LOCAL_ARENA(arena);
    return (int)strlen(str_format(&arena, "%" PRId64, number));
}

/* Only consecutive values are padded. */
static int width_of_counts(const struct counts *counts)
{
    int64_t min = counts->values[0], max = min;
    for (size_t i = 0; i < counts->length; i++) {
        min = smaller(min, counts->values[i]);
        max = larger(max, counts->values[i]);
    }
    if (max - min + 1 != (int64_t)counts->length) return 0;
    return (int)larger(width_of(min), width_of(max));
}

static bool read_inherited(const struct node *rule, struct inherited *inherited,
                           struct error *error)
{
    const struct node *solution = node_get(rule, "solution");
    if (solution) inherited->solution = solution;
    node_settle_keys(rule, "visualizer type");
    if (!node_string(node_get(rule, "random_salt"), &inherited->salt, error)) return false;
    return node_integer(node_get(rule, "retries"), 1, MAX_RETRIES, &inherited->retries, error);
}

static struct node with_constants(const struct icpc *icpc, const struct node *node)
{
    struct node copy = {node->kind, node->key, node->text, .file = node->file, .line = node->line};
    LIST_EACH (constant, icpc->constants)
        if (copy.text && strstr(copy.text, constant->old) && strlen(copy.text) < DOCUMENT_MAX_BYTES)
            copy.text = str_replace(icpc->arena, copy.text, constant->old, constant->with);
    LIST_EACH (child, node->children)
        LIST_PUSH(icpc->arena, &copy.children, with_constants(icpc, child));
    return copy;
}

/* They become a document of their own, which is accounted for only if it is used. */
static bool read_settings(const struct icpc *icpc, const struct node *node, struct listed *entry)
{
    if (!node) return true;
    if (!node_is_map(node, icpc->error)) return false;
    struct node *copy = NEW(icpc->arena, struct node);
    *copy = with_constants(icpc, node);
    entry->settings = copy;
    node_settle(node);
    return true;
}

static int compare_keys(const void *a, const void *b)
{
    return strcmp(((const struct node *)a)->key, ((const struct node *)b)->key);
}

/* `data` is a map of rules, which go by name, or a list of maps of one rule, which numbers them. */
static bool list_rules(const struct icpc *icpc, struct arena *arena, const struct node *folder,
                       struct rules_of_folder *rules)
{
    const struct node *data = node_peek(folder, "data");
    *rules = (struct rules_of_folder){.is_numbered = data && data->kind == NODE_LIST};
    if (!data) return true;
    if (!rules->is_numbered && !node_is_map(data, icpc->error)) return false;
    LIST_EACH (item, data->children) {
        if (rules->is_numbered && (item->kind != NODE_MAP || item->children.count != 1))
            return NODE_FAIL(icpc->error, item,
                             "expected one `NAME: RULE`; indent its keys further");
        LIST_PUSH(arena, rules, rules->is_numbered ? item->children.items[0] : *item);
    }
    if (!rules->is_numbered) LIST_SORT(rules, compare_keys);
    return true;
}

static bool count_numbered(struct walk *walk, const struct node *folder)
{
    LOCAL_ARENA(arena);
    struct rules_of_folder rules;
    struct counts counts;
    if (!list_rules(walk->icpc, &arena, folder, &rules)) return false;
    LIST_EACH (rule, rules) {
        if (is_folder(rule) && !count_numbered(walk, rule)) return false;
        if (is_folder(rule) || !rules.is_numbered) continue;
        if (!read_counts(node_peek(rule, "count"), &counts, walk->icpc->error)) return false;
        walk->numbered_cases += counts.length;
    }
    return true;
}

/* Entries */

static bool add_entry(const struct walk *walk, const struct node *place, struct listed entry)
{
    struct error *error = walk->icpc->error;
    if (walk->generators->entries.count == MAX_ENTRIES)
        return NODE_FAIL(error, place, "makes more than %d cases and folders in all", MAX_ENTRIES);
    const struct listed *earlier = generators_find(walk->generators, entry.name);
    if (earlier && entry.original && earlier->original == entry.original) return true;
    if (earlier) return NODE_FAIL(error, place, "data/%s would be made twice", entry.name);
    LIST_PUSH(walk->icpc->arena, &walk->generators->entries, entry);
    return true;
}

static const char *numbered(struct arena *arena, size_t number, size_t total, const char *key)
{
    return str_format(arena, "%0*zu%s%s", width_of((int64_t)total), number, *key ? "-" : "", key);
}

static bool add_cases(struct walk *walk, const char *folder, struct listed entry, bool is_numbered)
{
    struct arena *arena = walk->icpc->arena;
    const struct node *rule = entry.rule, *count = node_peek(rule, "count");
    struct counts counts;
    if (!read_counts(count, &counts, walk->icpc->error)) return false;
    if (!read_inherited(rule, &entry.inherited, walk->icpc->error)) return false;
    if (!read_settings(walk->icpc, node_peek(rule, "yaml"), &entry)) return false;
    node_settle_keys(rule, CASE_KEYS);
    entry.state = LISTED_MISSING;
    int width = width_of_counts(&counts);
    for (size_t i = 0; i < counts.length; i++) {
        const char *name = entry.key;
        entry.count = counts.values[i];
        if (is_numbered) name = numbered(arena, ++walk->last_number, walk->numbered_cases, name);
        if (count) name = str_format(arena, "%s-%0*" PRId64, name, width, entry.count);
        entry.name = path_join(arena, folder, name);
        if (!add_entry(walk, rule, entry)) return false;
    }
    return true;
}

static bool include_key(const struct walk *walk, const char *folder, const struct node *place,
                        const char *key)
{
    const struct generators *generators = walk->generators;
    const char *source = NULL;
    size_t matches = 0, known = generators->entries.count;
    LIST_EACH (entry, generators->entries) {
        if (!str_equal(entry->key, key)) continue;
        source = entry->name;
        matches++;
    }
    if (matches != 1)
        return NODE_FAIL(walk->icpc->error, place,
                         "`%.80s` must be the key of one earlier case or folder, not of %zu", key,
                         matches);
    for (size_t i = 0; i < known; i++) {
        struct listed copy = generators->entries.items[i];
        if (copy.state == LISTED_FOLDER || !path_below(copy.name, source)) continue;
        copy.name = path_join(walk->icpc->arena, folder, path_name(copy.name));
        copy.key = NULL;
        if (!copy.original) copy.original = i + 1;
        if (!add_entry(walk, place, copy)) return false;
    }
    return true;
}

static bool add_folder(struct walk *walk, struct listed folder);

static bool add_members(struct walk *walk, const struct listed *folder)
{
    struct arena *arena = walk->icpc->arena;
    struct rules_of_folder rules;
    size_t folder_count = 0, folder_number = 0;
    if (!list_rules(walk->icpc, arena, folder->rule, &rules)) return false;
    node_get(folder->rule, "data"); /* counts as read, even if it is empty */
    LIST_EACH (rule, rules) folder_count += is_folder(rule);
    LIST_EACH (rule, rules) {
        struct listed entry = {.key = rule->key, .rule = rule, .inherited = folder->inherited};
        if (rules.is_numbered && strings_contain(STRINGS("", "~", "null"), rule->key))
            entry.key = "";
        else if (!settings_is_file_name(rule->key))
            return NODE_FAIL(walk->icpc->error, rule, "is no name for a case or a folder");
        if (!is_folder(rule)) {
            if (!add_cases(walk, folder->name, entry, rules.is_numbered)) return false;
            continue;
        }
        const char *name = entry.key;
        if (rules.is_numbered) name = numbered(arena, ++folder_number, folder_count, name);
        entry.name = path_join(arena, folder->name, name);
        if (!add_folder(walk, entry)) return false;
    }
    return true;
}

static bool start_folder(const struct walk *walk, struct listed *folder)
{
    const struct node *settings = node_get(folder->rule, "test_group.yaml");
    if (!settings) settings = node_get(folder->rule, "testdata.yaml");
    if (!read_inherited(folder->rule, &folder->inherited, walk->icpc->error)) return false;
    if (!read_settings(walk->icpc, settings, folder)) return false;
    return add_entry(walk, folder->rule, *folder);
}

static bool add_folder(struct walk *walk, struct listed folder)
{
    const struct node *include = node_get(folder.rule, "include");
    struct strings keys = {0};
    if (!start_folder(walk, &folder)) return false;
    if (!node_words(walk->icpc->arena, include, &keys, walk->icpc->error)) return false;
    LIST_EACH (key, keys)
        if (!include_key(walk, folder.name, include, *key)) return false;
    return add_members(walk, &folder);
}

bool generators_read_tree(const struct icpc *icpc, struct generators *generators)
{
    struct walk walk = {.icpc = icpc, .generators = generators};
    struct listed root = {.name = ".", .rule = generators->root, .inherited = {NULL, "", 1}};
    const struct node *data = node_get(root.rule, "data");
    node_settle_keys(root.rule, "version generators parallel gitignore_generated");
    if (!node_is_map(root.rule, icpc->error) || !node_is_map(data, icpc->error)) return false;
    if (!count_numbered(&walk, root.rule) || !start_folder(&walk, &root)) return false;

    struct strings names = str_split(icpc->arena, TOP_FOLDERS, " ");
    LIST_EACH (name, names) {
        struct listed folder = {.name = *name, .key = *name, .inherited = root.inherited};
        folder.rule = node_get(data, *name);
        if (!folder.rule) continue;
        if (!is_folder(folder.rule))
            return NODE_FAIL(icpc->error, folder.rule, "expected a folder, with `data`");
        if (!add_folder(&walk, folder)) return false;
    }
    return true;
}
