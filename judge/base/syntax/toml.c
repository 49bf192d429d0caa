/* Builds TOML's tables and arrays, and holds to its rules on what may be added to which. */
#include "base/syntax/toml.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/syntax/toml_scalar.h"

#include <string.h>

/* What made an item, which decides what may add to it. */
enum maker {
    BY_HEADER_PATH,  /* `a` of [a.b]; it may still get a header of its own */
    BY_HEADER,       /* [a] */
    BY_ARRAY_HEADER, /* [[a]] */
    BY_DOTTED_KEY,   /* `a` of a.b = 1 */
    BY_VALUE,        /* nothing adds to it */
};

/* A node whose children stay where they are while it grows. */
struct item {
    struct node node;
    enum maker maker;
    int depth;
    LIST(struct item *) members;
};

static void skip_blanks(struct toml_cursor *cursor)
{
    cursor->at += strspn(cursor->at, " \t");
}

static void skip_blanks_and_comment(struct toml_cursor *cursor)
{
    skip_blanks(cursor);
    if (*cursor->at == '#') cursor->at += strcspn(cursor->at, "\n");
}

static void skip_empty_lines(struct toml_cursor *cursor)
{
    do skip_blanks_and_comment(cursor);
    while (toml_take(cursor, "\n"));
}

/* Items */

static struct item *find_member(const struct item *table, const char *key)
{
    LIST_EACH (member, table->members)
        if (str_equal((*member)->node.key, key)) return *member;
    return NULL;
}

/* It starts as an empty table. NULL past a limit. */
static struct item *add_member(const struct toml_cursor *cursor, struct item *parent,
                               const char *key, enum maker maker)
{
    struct node node = {.kind = NODE_MAP, .key = key, .file = cursor->path, .line = cursor->line};
    if (parent->depth == DOCUMENT_MAX_DEPTH) {
        node_set_error(cursor->error, &node, "nests more than %d deep", DOCUMENT_MAX_DEPTH);
        return NULL;
    }
    if (key && parent->members.count == TOML_MAX_KEYS) {
        node_set_error(cursor->error, &node, "its table has more than %d keys", TOML_MAX_KEYS);
        return NULL;
    }
    struct item *item = NEW(cursor->arena, struct item);
    *item = (struct item){.node = node, .maker = maker, .depth = parent->depth + 1};
    LIST_PUSH(cursor->arena, &parent->members, item);
    return item;
}

static struct item *refuse_repeat(const struct toml_cursor *cursor, const struct item *earlier)
{
    error_set(cursor->error, "%s:%d: %s: is on line %d too; keep one of them", cursor->path,
              cursor->line, earlier->node.key, earlier->node.line);
    return NULL;
}

/* The table that a part of a key names, unless it is the last part. */
static struct item *enter(const struct toml_cursor *cursor, struct item *table, const char *key,
                          enum maker maker)
{
    struct item *found = find_member(table, key);
    if (!found) return add_member(cursor, table, key, maker);
    if (found->maker == BY_HEADER_PATH) found->maker = maker;
    bool is_open = maker == BY_DOTTED_KEY ? found->maker == maker : found->maker != BY_VALUE;
    if (!is_open) return refuse_repeat(cursor, found);
    if (found->maker != BY_ARRAY_HEADER) return found;
    return found->members.items[found->members.count - 1];
}

/* Reads a dotted key. Returns the table that its last part belongs in, or NULL. */
static struct item *read_path(struct toml_cursor *cursor, struct item *table, enum maker maker,
                              const char **last)
{
    while (table) {
        skip_blanks(cursor);
        if (!toml_read_key(cursor, last)) return NULL;
        skip_blanks(cursor);
        if (!toml_take(cursor, ".")) break;
        table = enter(cursor, table, *last, maker);
    }
    return table;
}

/* Values */

static bool read_value(struct toml_cursor *cursor, struct item *item);

static bool read_pair(struct toml_cursor *cursor, struct item *table)
{
    const char *key;
    table = read_path(cursor, table, BY_DOTTED_KEY, &key);
    if (!table) return false;
    if (!toml_take(cursor, "=")) return toml_fail(cursor, "expected `=` after the key");
    skip_blanks(cursor);
    const struct item *earlier = find_member(table, key);
    struct item *item =
        earlier ? refuse_repeat(cursor, earlier) : add_member(cursor, table, key, BY_VALUE);
    return item && read_value(cursor, item);
}

static bool read_array(struct toml_cursor *cursor, struct item *array)
{
    array->node.kind = NODE_LIST;
    do {
        skip_empty_lines(cursor);
        if (*cursor->at == ']') break;
        struct item *item = add_member(cursor, array, NULL, BY_VALUE);
        if (!item || !read_value(cursor, item)) return false;
        skip_empty_lines(cursor);
    } while (toml_take(cursor, ","));
    return toml_take(cursor, "]") || toml_fail(cursor, "expected `,` or `]` in the array");
}

static bool read_inline_table(struct toml_cursor *cursor, struct item *table)
{
    skip_blanks(cursor);
    if (toml_take(cursor, "}")) return true;
    do {
        if (!read_pair(cursor, table)) return false;
        skip_blanks(cursor);
    } while (toml_take(cursor, ","));
    return toml_take(cursor, "}") || toml_fail(cursor, "expected `,` or `}` on the table's line");
}

static bool read_value(struct toml_cursor *cursor, struct item *item)
{
    if (toml_take(cursor, "[")) return read_array(cursor, item);
    if (toml_take(cursor, "{")) return read_inline_table(cursor, item);
    return toml_read_scalar(cursor, &item->node);
}

/* Headers. Each function returns the table that the next pairs go into, or NULL. */

static struct item *open_table(const struct toml_cursor *cursor, struct item *parent,
                               const char *key)
{
    struct item *table = find_member(parent, key);
    if (!table) return add_member(cursor, parent, key, BY_HEADER);
    if (table->maker != BY_HEADER_PATH) return refuse_repeat(cursor, table);
    table->maker = BY_HEADER;
    return table;
}

static struct item *open_array_item(const struct toml_cursor *cursor, struct item *parent,
                                    const char *key)
{
    struct item *array = find_member(parent, key);
    if (!array) array = add_member(cursor, parent, key, BY_ARRAY_HEADER);
    if (!array) return NULL;
    if (array->maker != BY_ARRAY_HEADER) return refuse_repeat(cursor, array);
    array->node.kind = NODE_LIST;
    return add_member(cursor, array, NULL, BY_HEADER);
}

/* After the first bracket. */
static struct item *read_header(struct toml_cursor *cursor, struct item *root)
{
    const char *key;
    bool is_array = toml_take(cursor, "[");
    struct item *parent = read_path(cursor, root, BY_HEADER_PATH, &key);
    if (!parent) return NULL;
    if (!toml_take(cursor, is_array ? "]]" : "]")) {
        toml_fail(cursor,
                  is_array ? "expected `]]` after the name" : "expected `]` after the name");
        return NULL;
    }
    return is_array ? open_array_item(cursor, parent, key) : open_table(cursor, parent, key);
}

/* The file */

static bool read_lines(struct toml_cursor *cursor, struct item *root)
{
    struct item *table = root;
    for (skip_empty_lines(cursor); *cursor->at; skip_empty_lines(cursor)) {
        if (toml_take(cursor, "["))
            table = read_header(cursor, root);
        else if (!read_pair(cursor, table))
            return false;
        if (!table) return false;
        skip_blanks_and_comment(cursor);
        if (*cursor->at && *cursor->at != '\n')
            return toml_fail(cursor, "expected the end of the line");
    }
    return true;
}

/* Starts the cursor on a copy that has LF for CRLF. */
static bool take_text(struct toml_cursor *cursor, struct bytes rest)
{
    struct text text = {.arena = cursor->arena};
    while (rest.length) {
        uint32_t code = 0;
        size_t length = utf8_decode(rest, &code);
        bool is_line_end = code == '\n' || (code == '\r' && rest.data[1] == '\n');
        bool is_control = (code < ' ' && code != '\t') || code == 0x7f;
        if (!length || (is_control && !is_line_end))
            return toml_fail(cursor, "it holds a byte that is no text; save the file as UTF-8");
        if (code != '\r') text_add_bytes(&text, rest.data, length);
        cursor->line += code == '\n';
        rest = (struct bytes){rest.data + length, rest.length - length};
    }
    cursor->at = text_string(&text);
    cursor->line = 1;
    return true;
}

static struct node node_of(struct arena *arena, const struct item *item)
{
    struct node node = item->node;
    LIST_EACH (member, item->members) LIST_PUSH(arena, &node.children, node_of(arena, *member));
    return node;
}

const struct node *toml_parse_file(struct arena *arena, const char *path, struct error *error)
{
    struct bytes text;
    if (!file_read(arena, path, TOML_MAX_BYTES, &text, error)) return NULL;
    struct toml_cursor cursor = {arena, str_copy(arena, path), "", 1, error};
    struct item root = {.node = {.kind = NODE_MAP, .file = cursor.path, .line = 1}};
    if (!take_text(&cursor, bytes_skip_bom(text))) return NULL;
    if (!read_lines(&cursor, &root)) return NULL;
    struct node *node = NEW(arena, struct node);
    *node = node_of(arena, &root);
    return node;
}
