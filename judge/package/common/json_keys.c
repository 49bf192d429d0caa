/* Walks a JSON value and its text in step, since jansson keeps the order of keys but no lines. */
#include "package/common/json_keys.h"

#include <string.h>

struct walk {
    struct arena *arena;
    const char *path;
    const char *rest; /* of the text */
    int line;         /* 0 once a key was not found, as one written with escapes is not */
};

static void move_to_key(struct walk *walk, const char *key)
{
    if (!walk->line) return;
    const char *found = strstr(walk->rest, str_format(walk->arena, "\"%s\"", key));
    if (!found) {
        walk->line = 0;
        return;
    }
    for (; walk->rest <= found; walk->rest++) walk->line += *walk->rest == '\n';
}

static struct node read_value(struct walk *walk, json_t *value, const char *key, int depth)
{
    struct node node = {NODE_SCALAR, key, "", .file = walk->path, .line = walk->line};
    if (depth == DOCUMENT_MAX_DEPTH) return node;
    if (json_is_array(value)) node.kind = NODE_LIST;
    if (json_is_object(value)) node.kind = NODE_MAP;
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_t *item = json_array_get(value, i);
        if (!json_is_object(item)) continue;
        struct node child = read_value(walk, item, NULL, depth + 1);
        LIST_PUSH(walk->arena, &node.children, child);
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
        const char *name = str_copy(walk->arena, json_object_iter_key(at));
        move_to_key(walk, name);
        struct node child = read_value(walk, json_object_iter_value(at), name, depth + 1);
        LIST_PUSH(walk->arena, &node.children, child);
    }
    return node;
}

const struct node *json_keys_read(struct arena *arena, json_t *root, const char *path,
                                  const char *text)
{
    struct walk walk = {arena, str_copy(arena, path), text, 1};
    struct node *tree = NEW(arena, struct node);
    *tree = read_value(&walk, root, NULL, 0);
    return tree;
}
