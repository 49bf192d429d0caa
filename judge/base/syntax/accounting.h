/* Keeps any setting from being dropped in silence. Each node of a tracked document, whatever its
 * syntax, ends in one of three ways:
 *
 *   read      node_get, a reader of values or node_mark has met it
 *   settled   node_settle has declared that it does not matter, or that it has had its warning
 *   unread    accounting_warn_of_unread names it, with its file and line */
#pragma once

#include "base/diagnostics.h"
#include "base/syntax/document.h"

struct documents {
    struct node *items; /* their roots */
    size_t count, capacity;
};

/* Starts to track a tree that nothing has read or copied yet. Returns `root`, which may be NULL. */
const struct node *accounting_track(struct arena *arena, struct documents *documents,
                                    const struct node *root);

/* Warns of the topmost unread nodes, and empties the list. Like ones of a file share a warning. */
void accounting_warn_of_unread(struct documents *documents, struct diagnostics *diagnostics);
