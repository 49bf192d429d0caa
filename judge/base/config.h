/* The user's configuration: $XDG_CONFIG_HOME/judge/config.yaml. It is optional, and read once. */
#pragma once

#include "base/diagnostics.h"
#include "base/syntax/document.h"

/* Sets `node` to a top-level entry, or to NULL. Fails if the file is damaged. */
bool config_section(const char *key, const struct node **node, struct error *error);

/* The `precompile` key: true if it is missing, and false if it or the file is damaged. */
bool config_wants_precompile(void);

#define CONFIG_DEFAULT_CACHE_BYTES (4 * GIB)

/* The `cache_size` key, or the default if it is missing or damaged. */
int64_t config_cache_bytes(void);

/* Those of the `include` key that exist, from the root. */
struct strings config_include_folders(void);

/* The file's warnings, of unknown keys and bad values. They last as long as the process. */
const struct diagnostics *config_diagnostics(void);

/* Where the file is or would be, for messages. */
const char *config_path(struct arena *arena);

/* A path in the file starts from ~/ or from the file's own folder. */
const char *config_resolve_path(struct arena *arena, const char *path);
