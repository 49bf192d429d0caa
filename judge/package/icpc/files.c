/* Lists the folders of an ICPC package, and reads its YAML files with the constants replaced. */
#include "package/icpc/icpc.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "package/common/listing.h"

#include <string.h>

const char *icpc_path(const struct icpc *icpc, const char *below)
{
    return path_join(icpc->arena, icpc->problem->folder, below);
}

static bool is_valid_name(const char *name)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-+";
    return *name != '-' && !name[strspn(name, allowed)];
}

static int compare_bytewise(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool icpc_list(const struct icpc *icpc, const char *below, struct strings *names)
{
    const char *folder = icpc_path(icpc, below);
    struct strings all = {0};
    *names = (struct strings){0};
    if (path_is_folder(folder) && !folder_list(icpc->arena, folder, &all, icpc->error))
        return false;
    LIST_EACH (name, all) {
        if (listing_is_clutter(*name)) continue;
        if (is_valid_name(*name))
            strings_push(icpc->arena, names, *name);
        else
            diagnostics_warn(&icpc->problem->diagnostics,
                             str_format(icpc->arena, "%s/%s", folder, *name), 0,
                             "left out, as the format does not allow this name");
    }
    LIST_SORT(names, compare_bytewise);
    return true;
}

static void set_file(struct node *node, const char *file)
{
    node->file = file;
    LIST_EACH (child, node->children) set_file(child, file);
}

static const struct node *load_substituted(const struct icpc *icpc, const char *path)
{
    struct bytes text;
    if (!file_read(icpc->arena, path, DOCUMENT_MAX_BYTES, &text, icpc->error)) return NULL;
    if (!strstr(text.data, "{{")) return document_load(icpc->arena, path, icpc->error);
    LIST_EACH (constant, icpc->constants) {
        if (!strstr(text.data, constant->old) || text.length > DOCUMENT_MAX_BYTES) continue;
        text = bytes_of(str_replace(icpc->arena, text.data, constant->old, constant->with));
    }
    LOCAL_FD int fd = fd_from_bytes(text, icpc->error);
    const char *copy = str_format(icpc->arena, "/proc/self/fd/%d", fd);
    const struct node *loaded = fd < 0 ? NULL : document_load(icpc->arena, copy, icpc->error);
    if (!loaded) {
        error_set(icpc->error, "%s", str_replace(icpc->arena, icpc->error->message, copy, path));
        return NULL;
    }
    struct node *root = NEW(icpc->arena, struct node);
    *root = *loaded;
    set_file(root, path);
    return root;
}

bool icpc_peek_yaml(const struct icpc *icpc, const char *below, const struct node **root)
{
    const char *path = icpc_path(icpc, below);
    *root = NULL;
    if (!path_exists(path)) return true;
    *root = icpc->constants.count ? load_substituted(icpc, path)
                                  : document_load(icpc->arena, path, icpc->error);
    if (!*root) return false;
    return node_is_map(*root, icpc->error);
}

bool icpc_load_yaml(const struct icpc *icpc, const char *below, const struct node **root)
{
    if (!icpc_peek_yaml(icpc, below, root)) return false;
    accounting_track(icpc->arena, &icpc->problem->documents, *root);
    return true;
}

void icpc_skip(const struct icpc *icpc, const char *below, const char *reason)
{
    strings_push(icpc->arena, &icpc->problem->material.skipped,
                 str_format(icpc->arena, "%s: %s", below, reason));
}
