/* A YAML file, read by libyaml into a tree whose nodes know their file and line. */
#pragma once

#include "base/text.h"
#include "base/units.h"

#define DOCUMENT_MAX_BYTES (8 * MIB)
enum { DOCUMENT_MAX_DEPTH = 32, DOCUMENT_MAX_NODES = 1000000 };

enum node_kind { NODE_NULL, NODE_SCALAR, NODE_LIST, NODE_MAP };

/* What its reader has made of a node; see base/syntax/accounting.h. */
enum node_use { NODE_UNREAD, NODE_READ, NODE_SETTLED /* with all that is below it */ };

struct node {
    enum node_kind kind;
    const char *key;  /* for an entry of a map */
    const char *text; /* for a scalar */
    LIST(struct node) children;
    const char *file;
    int line;
    bool is_string;     /* in TOML, where "1" is not 1 */
    enum node_use *use; /* which its copies share; NULL unless its document is tracked */
};

/* An empty file is an empty map. Aliases and `<<` are expanded; a repeated key is an error.
 * Returns NULL on failure. */
const struct node *document_load(struct arena *arena, const char *path, struct error *error);

/* NULL if `map` is NULL or no map, or the key is missing or null, so that calls can nest. */
const struct node *node_get(const struct node *map, const char *key);

/* As node_get, but the entry does not count as read. */
const struct node *node_peek(const struct node *map, const char *key);

/* Counts the node, which may be NULL, as read, but not what is below it. node_get and the readers
 * of values do so themselves. Returns the node. */
const struct node *node_mark(const struct node *node);

/* Declares that the node, which may be NULL, and all below it need no more reading: they cannot
 * change a verdict, or have had their warning. */
void node_settle(const struct node *node);

/* Settles the children whose keys are among the blank-separated `keys`. */
void node_settle_keys(const struct node *parent, const char *keys);

/* Sets "FILE:LINE: KEY: MESSAGE", and is false. */
#define NODE_FAIL(error, node, ...) (node_set_error(error, node, __VA_ARGS__), false)
void node_set_error(struct error *error, const struct node *node, const char *format, ...)
    PRINTF_LIKE(3);

/* "expected WHAT, found ...", with no place. */
const char *node_say_expected(struct arena *arena, const struct node *node, const char *what);

/* Each of these succeeds and leaves `value` alone if the node is NULL. */
bool node_is_map(const struct node *node, struct error *error);
bool node_string(const struct node *node, const char **value, struct error *error);
bool node_bool(const struct node *node, bool *value, struct error *error);
bool node_integer(const struct node *node, int64_t min, int64_t max, int64_t *value,
                  struct error *error);
bool node_number(const struct node *node, double *value, struct error *error);
bool node_duration(const struct node *node, int64_t bare_unit_us, int64_t *value,
                   struct error *error);
bool node_size(const struct node *node, int64_t bare_unit_bytes, int64_t *value,
               struct error *error);

/* A list of scalars, or one scalar split into words. */
bool node_words(struct arena *arena, const struct node *node, struct strings *value,
                struct error *error);

/* The first entry of the map whose key is not among the blank-separated `known`, or NULL. */
const struct node *node_unknown_key(const struct node *map, const char *known);
