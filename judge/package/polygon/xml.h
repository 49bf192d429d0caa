/* An XML file, read by expat into the same tree as YAML, so that the same readers serve. */
#pragma once

#include "base/syntax/document.h"

/* An element is a node whose key is its name and whose text is its own, trimmed. Its attributes
 * are its first children, with "@" before their names. Returns NULL on failure. */
const struct node *xml_load(struct arena *arena, const char *path, struct error *error);

/* The first node at a path such as "judging/testset/@name" below `node`, or NULL. Each node on
 * the way counts as read, as do those that xml_all returns. */
const struct node *xml_find(const struct node *node, const char *path);

/* That node's text, or NULL. */
const char *xml_text(const struct node *node, const char *path);

struct elements {
    struct node *items;
    size_t count, capacity;
};

/* The children named `name` of the node at `path`. */
struct elements xml_all(struct arena *arena, const struct node *node, const char *path,
                        const char *name);
