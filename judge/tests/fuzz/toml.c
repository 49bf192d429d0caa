/* The TOML reader. */
#include "tests/fuzz/fuzz.h"

#include "base/syntax/toml.h"

static void check_tree(const struct node *node, int depth)
{
    require(depth <= DOCUMENT_MAX_DEPTH && node->line > 0);
    require((node->kind == NODE_SCALAR) == (node->text != NULL));
    LIST_EACH (child, node->children) {
        require((node->kind == NODE_MAP) == (child->key != NULL));
        require(!child->key || node_peek(node, child->key) == child);
        check_tree(child, depth + 1);
    }
}

static void try_input(struct arena *arena, struct bytes input)
{
    struct error error = {""};
    LOCAL_FD int fd = -1;
    const struct node *root = toml_parse_file(arena, path_of_bytes(arena, input, &fd), &error);
    require(root || *error.message);
    if (root) check_tree(root, 0);
}
