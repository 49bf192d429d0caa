/* Reads the user's configuration once, and keeps its warnings. */
#include "base/config.h"

#include "base/path.h"

#include <stdlib.h>

static const char known_keys[] =
    "format_version languages include precompile cache_size submit template listen";

static struct arena config_arena;
static const struct node *root;
static struct error load_error;
static struct diagnostics warnings = {.arena = &config_arena};
static struct strings include_folders;
static bool wants_precompile = true;
static int64_t cache_bytes = CONFIG_DEFAULT_CACHE_BYTES;

const char *config_path(struct arena *arena)
{
    const char *folder = path_user_folder(arena, "XDG_CONFIG_HOME", ".config");
    return path_join(arena, folder ? folder : "~/.config/judge", "config.yaml");
}

const char *config_resolve_path(struct arena *arena, const char *path)
{
    const char *home = getenv("HOME");
    if (home && str_starts_with(path, "~/")) return path_join(arena, home, path + 2);
    return path_join(arena, path_folder(arena, config_path(arena)), path);
}

static void warn_of_unknown_keys(void)
{
    struct strings known = str_split(&config_arena, known_keys, " ");
    LIST_EACH (entry, root->children) {
        if (strings_contain(known, entry->key)) continue;
        diagnostics_warn(&warnings, entry->file, entry->line,
                         "ignoring the unknown key `%s`; known are: %s", entry->key, known_keys);
    }
}

static void read_precompile(void)
{
    const struct node *setting = node_get(root, "precompile");
    struct error error;
    if (node_bool(setting, &wants_precompile, &error)) return;
    wants_precompile = false;
    diagnostics_warn(&warnings, setting->file, setting->line, "%s: %s", setting->key,
                     node_say_expected(&config_arena, setting, "true or false"));
}

static void read_cache_size(void)
{
    const struct node *setting = node_get(root, "cache_size");
    struct error error;
    if (node_size(setting, MIB, &cache_bytes, &error)) return;
    cache_bytes = CONFIG_DEFAULT_CACHE_BYTES;
    diagnostics_warn(&warnings, setting->file, setting->line, "%s: %s; taking %s", setting->key,
                     node_say_expected(&config_arena, setting, "a size such as 500M or 4G"),
                     show_size(cache_bytes).text);
}

static void add_include_folder(const struct node *entry)
{
    if (entry->kind != NODE_SCALAR || !*entry->text) {
        diagnostics_warn(&warnings, entry->file, entry->line, "include: %s",
                         node_say_expected(&config_arena, entry, "a folder or a list of folders"));
        return;
    }
    const char *folder = config_resolve_path(&config_arena, entry->text);
    if (path_is_folder(folder))
        strings_push(&config_arena, &include_folders, path_absolute(&config_arena, folder));
    else
        diagnostics_warn(&warnings, entry->file, entry->line,
                         "include: ignoring %s, which is no folder", folder);
}

static void read_include_folders(void)
{
    const struct node *setting = node_get(root, "include");
    if (!setting) return;
    if (setting->kind != NODE_LIST) {
        add_include_folder(setting);
        return;
    }
    LIST_EACH (entry, setting->children) add_include_folder(entry);
}

static void load(void)
{
    const char *path = config_path(&config_arena);
    if (!path_exists(path)) return;
    root = document_load(&config_arena, path, &load_error);
    if (!root || !node_is_map(root, &load_error)) return;
    int64_t version = 1;
    if (!node_integer(node_get(root, "format_version"), 1, 1, &version, &load_error)) return;
    warn_of_unknown_keys();
    read_precompile();
    read_cache_size();
    read_include_folders();
}

static void load_once(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
}

bool config_section(const char *key, const struct node **node, struct error *error)
{
    load_once();
    *node = node_get(root, key);
    if (load_error.message[0]) return FAIL(error, "%s", load_error.message);
    return true;
}

bool config_wants_precompile(void)
{
    load_once();
    return wants_precompile && !load_error.message[0];
}

int64_t config_cache_bytes(void)
{
    load_once();
    return cache_bytes;
}

struct strings config_include_folders(void)
{
    load_once();
    return include_folders;
}

const struct diagnostics *config_diagnostics(void)
{
    load_once();
    return &warnings;
}
