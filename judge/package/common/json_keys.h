/* The keys of a JSON file, as a tree that base/syntax/accounting.h can track. */
#pragma once

#include "base/syntax/document.h"

#include <jansson.h>

/* `text` is what `root` was parsed from. Scalars are left empty. */
const struct node *json_keys_read(struct arena *arena, json_t *root, const char *path,
                                  const char *text);
