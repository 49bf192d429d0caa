/* Finds the headers that problems share, and writes params.h into the store. */
#include "package/library_checker/library_checker.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/store.h"
#include "package/common/listing.h"

#include <string.h>

/* The published problems lie two folders below the root. */
enum { MAX_FOLDERS_ABOVE = 3 };

static const char *find_common(struct arena *arena, const char *problem_folder)
{
    const char *folder = path_real(arena, problem_folder);
    for (int height = 0; height <= MAX_FOLDERS_ABOVE; height++) {
        if (folder_has(folder, "common/testlib.h") || folder_has(folder, "common/random.h"))
            return path_join(arena, folder, "common");
        folder = path_folder(arena, folder);
    }
    return NULL;
}

static bool is_macro_name(const char *name)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";
    return !name[strspn(name, letters)] && !strchr("0123456789", *name);
}

static bool add_define(const struct node *param, struct text *header, struct error *error)
{
    const char *value;
    int64_t integer;
    double real;
    if (!is_macro_name(param->key)) return NODE_FAIL(error, param, "is no name for a C++ macro");
    if (!node_string(param, &value, error)) return false;
    if (param->is_string && strpbrk(value, "\"\r\n"))
        return NODE_FAIL(error, param, "params.h cannot hold a quote or a line break");
    if (param->is_string)
        text_printf(header, "#define %s \"%s\"\n", param->key, value);
    else if (parse_integer(value, &integer))
        text_printf(header, "#define %s (long long)%s\n", param->key, value);
    else if (node_number(param, &real, error))
        text_printf(header, "#define %s %s\n", param->key, value);
    else
        return false;
    return true;
}

/* The compiler prefers the one beside the sources. */
static void warn_of_stale_header(const struct library_checker *loader, const char *header)
{
    struct arena *arena = loader->arena;
    const char *path = path_join(arena, loader->problem->folder, "params.h");
    if (!path_is_file(path)) return;
    const char *found = file_read_head(arena, path, DOCUMENT_MAX_BYTES).data;
    if (!str_equal(str_replace(arena, found, "\r", ""), header))
        diagnostics_warn(&loader->problem->diagnostics, path, 0,
                         "differs from [params] in info.toml, and is included in its place; "
                         "remove it");
}

/* With an empty folder below it, from which "../params.h" finds it too. */
static bool store_header(struct library_checker *loader, const char *header)
{
    struct arena *arena = loader->arena;
    struct store store;
    if (!store_open(arena, "headers", &store, loader->error)) return false;
    const char *folder = store_path(&store, hash_string(0, header));
    const char *below = path_join(arena, folder, "gen");
    const char *path = path_join(arena, folder, "params.h");
    strings_extend(arena, &loader->include_folders, STRINGS(folder, below));
    if (!folder_make(below, loader->error)) return false;
    return path_is_file(path) || file_write(path, bytes_of(header), WRITE_REPLACE, loader->error);
}

bool library_checker_find_headers(struct library_checker *loader)
{
    struct problem *problem = loader->problem;
    loader->common = find_common(loader->arena, problem->folder);
    if (loader->common)
        strings_push(loader->arena, &loader->include_folders, loader->common);
    else
        diagnostics_notice(&problem->diagnostics,
                           "%s: no folder above it has common/, with testlib.h and random.h; if "
                           "its programs need those, leave it in its repository",
                           problem->folder);

    struct text header = {.arena = loader->arena};
    const struct node *params = node_get(loader->root, "params");
    if (params && params->kind != NODE_MAP)
        return NODE_FAIL(loader->error, params, "must be a table, [params]");
    for (size_t i = 0; params && i < params->children.count; i++)
        if (!add_define(&params->children.items[i], &header, loader->error)) return false;
    warn_of_stale_header(loader, text_string(&header));
    return store_header(loader, text_string(&header));
}
