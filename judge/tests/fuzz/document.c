/* The YAML tree, and every way to read a value from it. */
#include "tests/fuzz/fuzz.h"

#include "base/syntax/document.h"

static void read_every_way(struct arena *arena, const struct node *node, int *budget)
{
    struct error error;
    struct strings words;
    int64_t integer;
    double number;
    bool flag;
    if (--*budget < 0) return;
    node_words(arena, node, &words, &error);
    node_bool(node, &flag, &error);
    node_number(node, &number, &error);
    require(!node_integer(node, -5, 5, &integer, &error) || llabs(integer) <= 5);
    require(!node_duration(node, SECOND, &integer, &error) || integer > 0);
    require(!node_size(node, MIB, &integer, &error) || integer > 0);
    node_unknown_key(node, "name limits");
    LIST_EACH (child, node->children) {
        require(node->kind == NODE_LIST || child->key);
        read_every_way(arena, child, budget);
    }
}

static void try_input(struct arena *arena, struct bytes input)
{
    struct error error;
    LOCAL_FD int fd = -1;
    int budget = 1000; /* aliases make a large tree of a small file */
    const struct node *root = document_load(arena, path_of_bytes(arena, input, &fd), &error);
    if (root) read_every_way(arena, root, &budget);
}
