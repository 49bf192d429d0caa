/* Builds the tree from libyaml's events, and reads typed values from its nodes. */
#include "base/syntax/document.h"

#include "base/file.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

struct anchor {
    const char *name;
    struct node node;
    size_t nodes; /* that each use of it stands for */
};

struct yaml_reader {
    struct arena *arena;
    const char *path;
    yaml_parser_t parser;
    yaml_event_t event;
    LIST(struct anchor) anchors;
    size_t nodes;
    struct error *error;
};

static bool advance(struct yaml_reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    yaml_event_delete(&reader->event);
    if (yaml_parser_parse(&reader->parser, &reader->event)) return true;
    if (parser->error == YAML_READER_ERROR)
        return FAIL(reader->error, "%s: byte %zu: %s; save the file as UTF-8 text", reader->path,
                    parser->problem_offset, parser->problem);
    const char *cause = parser->problem ? parser->problem : "out of memory";
    bool may_be_tab = strstr(cause, "cannot start any token") || strstr(cause, "tab character");
    return FAIL(reader->error, "%s:%zu: this is not valid YAML: %s%s", reader->path,
                parser->problem_mark.line + 1, cause,
                may_be_tab ? "; indent with spaces, not tabs" : "");
}

static bool is_one_of(const char *word, const char *words)
{
    size_t length = strlen(word);
    for (; *words; words += strspn(words, " ")) {
        size_t candidate = strcspn(words, " ");
        if (candidate == length && strncmp(words, word, length) == 0) return true;
        words += candidate;
    }
    return false;
}

static void read_scalar(struct yaml_reader *reader, struct node *node)
{
    const yaml_event_t *event = &reader->event;
    node->text = str_copy(reader->arena, (const char *)event->data.scalar.value);
    bool is_null = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
                   (!*node->text || is_one_of(node->text, "~ null Null NULL"));
    node->kind = is_null ? NODE_NULL : NODE_SCALAR;
}

static bool read_alias(struct yaml_reader *reader, struct node *node)
{
    const char *name = (const char *)reader->event.data.alias.anchor;
    for (size_t i = reader->anchors.count; i-- > 0;) {
        if (!str_equal(reader->anchors.items[i].name, name)) continue;
        *node = reader->anchors.items[i].node;
        reader->nodes += reader->anchors.items[i].nodes;
        return true;
    }
    return NODE_FAIL(reader->error, node, "*%s names no anchor above it", name);
}

static const struct node *find_entry(const struct node *map, const char *key)
{
    LIST_EACH (entry, map->children)
        if (str_equal(entry->key, key)) return entry;
    return NULL;
}

static int compare_entries(const void *a, const void *b)
{
    const struct node *x = a, *y = b;
    int order = strcmp(x->key, y->key);
    return order ? order : x->line - y->line;
}

static bool keys_are_unique(const struct node *map, struct error *error)
{
    LOCAL_ARENA(arena);
    LIST(struct node) sorted = {0};
    LIST_EACH (entry, map->children) LIST_PUSH(&arena, &sorted, *entry);
    LIST_SORT(&sorted, compare_entries);
    for (size_t i = 1; i < sorted.count; i++)
        if (str_equal(sorted.items[i - 1].key, sorted.items[i].key))
            return NODE_FAIL(error, &sorted.items[i], "is on line %d too; keep one of them",
                             sorted.items[i - 1].line);
    return true;
}

/* Adds the entries of a `<<` value, a map or a list of them, that the map does not have. */
static void merge_into(struct arena *arena, struct node *map, const struct node *merged)
{
    LIST_EACH (child, merged->children) {
        if (merged->kind == NODE_LIST)
            merge_into(arena, map, child);
        else if (!find_entry(map, child->key))
            LIST_PUSH(arena, &map->children, *child);
    }
}

static bool read_node(struct yaml_reader *reader, struct node *node, int depth);

static bool read_list(struct yaml_reader *reader, struct node *list, int depth)
{
    list->kind = NODE_LIST;
    while (advance(reader)) {
        if (reader->event.type == YAML_SEQUENCE_END_EVENT) return true;
        struct node item;
        if (!read_node(reader, &item, depth + 1)) return false;
        LIST_PUSH(reader->arena, &list->children, item);
    }
    return false;
}

static bool read_map(struct yaml_reader *reader, struct node *map, int depth)
{
    struct node merged = {.kind = NODE_LIST};
    map->kind = NODE_MAP;
    while (advance(reader)) {
        if (reader->event.type == YAML_MAPPING_END_EVENT) {
            merge_into(reader->arena, map, &merged);
            return keys_are_unique(map, reader->error);
        }
        struct node key, value;
        if (!read_node(reader, &key, depth + 1)) return false;
        if (!key.text) return NODE_FAIL(reader->error, &key, "a key must be plain text");
        if (!advance(reader) || !read_node(reader, &value, depth + 1)) return false;
        value.key = key.text;
        value.line = key.line;
        if (str_equal(key.text, "<<") && value.kind != NODE_SCALAR)
            LIST_PUSH(reader->arena, &merged.children, value);
        else
            LIST_PUSH(reader->arena, &map->children, value);
    }
    return false;
}

static const char *anchor_name(struct yaml_reader *reader)
{
    const yaml_event_t *event = &reader->event;
    const yaml_char_t *name = NULL;
    if (event->type == YAML_SCALAR_EVENT) name = event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT) name = event->data.sequence_start.anchor;
    if (event->type == YAML_MAPPING_START_EVENT) name = event->data.mapping_start.anchor;
    return name ? str_copy(reader->arena, (const char *)name) : NULL;
}

/* Reads the node that starts at the current event. */
static bool read_node(struct yaml_reader *reader, struct node *node, int depth)
{
    *node = (struct node){.file = reader->path, .line = (int)reader->event.start_mark.line + 1};
    size_t nodes_before = reader->nodes++;
    if (depth > DOCUMENT_MAX_DEPTH)
        return NODE_FAIL(reader->error, node, "nests more than %d deep", DOCUMENT_MAX_DEPTH);
    if (reader->nodes > DOCUMENT_MAX_NODES)
        return NODE_FAIL(reader->error, node, "has more than %d values", DOCUMENT_MAX_NODES);

    const char *anchor = anchor_name(reader);
    yaml_event_type_t type = reader->event.type;
    if (type == YAML_SCALAR_EVENT) read_scalar(reader, node);
    if (type == YAML_ALIAS_EVENT && !read_alias(reader, node)) return false;
    if (type == YAML_SEQUENCE_START_EVENT && !read_list(reader, node, depth)) return false;
    if (type == YAML_MAPPING_START_EVENT && !read_map(reader, node, depth)) return false;
    if (anchor)
        LIST_PUSH(reader->arena, &reader->anchors,
                  (struct anchor){anchor, *node, reader->nodes - nodes_before});
    return true;
}

/* A later document becomes the key `---`, so that no reader drops it in silence. */
static void add_later_document(struct yaml_reader *reader, struct node *root)
{
    const yaml_event_t *event = &reader->event;
    bool has_text = event->type == YAML_SCALAR_EVENT && event->data.scalar.length;
    if (!has_text || root->kind != NODE_MAP || find_entry(root, "---")) return;
    struct node entry = {.key = "---", .file = reader->path};
    entry.line = (int)event->start_mark.line + 1;
    LIST_PUSH(reader->arena, &root->children, entry);
}

static bool read_root(struct yaml_reader *reader, struct node *root)
{
    *root = (struct node){.file = reader->path, .line = 1};
    do
        if (!advance(reader)) return false;
    while (reader->event.type == YAML_STREAM_START_EVENT ||
           reader->event.type == YAML_DOCUMENT_START_EVENT);
    if (reader->event.type != YAML_STREAM_END_EVENT && !read_node(reader, root, 0)) return false;
    if (root->kind == NODE_NULL) root->kind = NODE_MAP;
    /* Text that is left over, as after a wrong indent, shows only when the parser goes on. */
    while (reader->event.type != YAML_STREAM_END_EVENT) {
        if (!advance(reader)) return false;
        add_later_document(reader, root);
    }
    return true;
}

const struct node *document_load(struct arena *arena, const char *path, struct error *error)
{
    struct bytes text;
    if (!file_read(arena, path, DOCUMENT_MAX_BYTES, &text, error)) return NULL;
    struct yaml_reader reader = {.arena = arena, .path = str_copy(arena, path), .error = error};
    struct node *root = NEW(arena, struct node);
    if (!yaml_parser_initialize(&reader.parser)) die("out of memory");
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)text.data, text.length);
    bool is_read = read_root(&reader, root);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return is_read ? root : NULL;
}

const struct node *node_peek(const struct node *map, const char *key)
{
    const struct node *entry = map && map->kind == NODE_MAP ? find_entry(map, key) : NULL;
    return entry && entry->kind != NODE_NULL ? entry : NULL;
}

const struct node *node_get(const struct node *map, const char *key)
{
    if (!map || map->kind != NODE_MAP) return NULL;
    node_mark(map);
    const struct node *entry = node_mark(find_entry(map, key));
    return entry && entry->kind != NODE_NULL ? entry : NULL;
}

const struct node *node_mark(const struct node *node)
{
    if (node && node->use && *node->use == NODE_UNREAD) *node->use = NODE_READ;
    return node;
}

void node_settle(const struct node *node)
{
    if (node && node->use) *node->use = NODE_SETTLED;
}

void node_settle_keys(const struct node *parent, const char *keys)
{
    if (!node_mark(parent)) return;
    LIST_EACH (child, parent->children)
        if (child->key && is_one_of(child->key, keys)) node_settle(child);
}

void node_set_error(struct error *error, const struct node *node, const char *format, ...)
{
    char cause[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    error_set(error, "%s:%d: %s%s%s", node->file, node->line, node->key ? node->key : "",
              node->key ? ": " : "", cause);
}

const char *node_say_expected(struct arena *arena, const struct node *node, const char *what)
{
    static const char *const found[] = {
        [NODE_NULL] = "nothing", [NODE_LIST] = "a list", [NODE_MAP] = "a map"};
    if (node->kind != NODE_SCALAR)
        return str_format(arena, "expected %s, found %s", what, found[node->kind]);
    return str_format(arena, "expected %s, found \"%.80s\"", what, node->text);
}

static bool expected(const struct node *node, const char *what, struct error *error)
{
    LOCAL_ARENA(arena);
    return NODE_FAIL(error, node, "%s", node_say_expected(&arena, node, what));
}

static const char *scalar_text(const struct node *node)
{
    node_mark(node);
    return node->kind == NODE_SCALAR ? node->text : "";
}

bool node_is_map(const struct node *node, struct error *error)
{
    return !node || node->kind == NODE_MAP || expected(node, "`key: value` lines", error);
}

bool node_string(const struct node *node, const char **value, struct error *error)
{
    if (node && node->kind != NODE_SCALAR) return expected(node, "text", error);
    if (node) *value = scalar_text(node);
    return true;
}

bool node_bool(const struct node *node, bool *value, struct error *error)
{
    if (!node) return true;
    *value = is_one_of(scalar_text(node), "true True TRUE yes Yes YES on On ON");
    bool is_false = is_one_of(scalar_text(node), "false False FALSE no No NO off Off OFF");
    if (*value || is_false) return true;
    return expected(node, "true or false", error);
}

bool node_integer(const struct node *node, int64_t min, int64_t max, int64_t *value,
                  struct error *error)
{
    if (!node) return true;
    bool is_integer = parse_integer(scalar_text(node), value);
    if (is_integer && *value >= min && *value <= max) return true;
    char what[80];
    snprintf(what, sizeof what, "a whole number from %lld to %lld", (long long)min, (long long)max);
    return expected(node, what, error);
}

bool node_number(const struct node *node, double *value, struct error *error)
{
    if (!node || parse_number(scalar_text(node), value)) return true;
    return expected(node, "a number", error);
}

bool node_duration(const struct node *node, int64_t bare_unit_us, int64_t *value,
                   struct error *error)
{
    if (!node || parse_duration(scalar_text(node), bare_unit_us, value)) return true;
    return expected(node, "a time above zero and up to a day, such as 1.5s or 500ms", error);
}

bool node_size(const struct node *node, int64_t bare_unit_bytes, int64_t *value,
               struct error *error)
{
    if (!node || parse_size(scalar_text(node), bare_unit_bytes, value)) return true;
    return expected(node, "a size above zero and up to 1024G, such as 256M", error);
}

bool node_words(struct arena *arena, const struct node *node, struct strings *value,
                struct error *error)
{
    if (!node) return true;
    if (node->kind == NODE_MAP) return expected(node, "a list", error);
    *value = str_split_words(arena, scalar_text(node));
    LIST_EACH (item, node->children) {
        if (item->kind != NODE_SCALAR) return expected(item, "text", error);
        strings_push(arena, value, scalar_text(item));
    }
    return true;
}

const struct node *node_unknown_key(const struct node *map, const char *known)
{
    if (!map || map->kind != NODE_MAP) return NULL;
    LIST_EACH (entry, map->children)
        if (!is_one_of(entry->key, known)) return entry;
    return NULL;
}
