/* A problem of DMOJ: which folders are one, and the top of init.yml. */
#include "package/dmoj/dmoj.h"

#include "base/path.h"
#include "package/archive/unpack.h"
#include "package/common/format.h"
#include "package/common/settings.h"

#define SETTINGS "init.yml"

static bool recognises(const char *folder)
{
    return settings_mention(folder, SETTINGS, "test_cases \narchive");
}

bool dmoj_find_file(const struct dmoj *dmoj, const struct node *node, const char **path)
{
    struct error ignored;
    if (settings_path(dmoj->arena, node, dmoj->problem->folder, path, dmoj->error)) return true;
    if (!dmoj->unpacked) return false;
    if (settings_path(dmoj->arena, node, dmoj->unpacked, path, &ignored)) return true;
    return FAIL(dmoj->error, "%s, and the archive lacks it too", dmoj->error->message);
}

static bool unpack_archive(struct dmoj *dmoj)
{
    const struct node *node = node_get(dmoj->root, "archive");
    const char *path;
    if (!node) return true;
    if (!settings_path(dmoj->arena, node, dmoj->problem->folder, &path, dmoj->error)) return false;
    dmoj->unpacked = unpack(dmoj->arena, path, dmoj->error);
    if (!dmoj->unpacked) return false;
    strings_push(dmoj->arena, &dmoj->problem->rules.private_folders, dmoj->unpacked);
    return true;
}

static bool warn_if_unbuffered(const struct dmoj *dmoj)
{
    const struct node *node = node_get(dmoj->root, "unbuffered");
    bool is_unbuffered = false;
    if (!node_bool(node, &is_unbuffered, dmoj->error)) return false;
    if (is_unbuffered && dmoj->problem->rules.is_interactive)
        settings_warn(&dmoj->problem->diagnostics, node,
                      "is not applied: a solution must flush its output");
    return true;
}

static bool load(struct arena *arena, struct problem *problem, struct error *error)
{
    const char *path = path_join(arena, problem->folder, SETTINGS);
    const struct node *root = settings_load(arena, problem, path, error);
    if (!root || !node_is_map(root, error)) return false;
    if (node_get(root, "custom_judge"))
        return NODE_FAIL(error, node_get(root, "custom_judge"),
                         "is not supported, as it runs only within DMOJ's own judge");
    node_settle_keys(root, "hints output_prefix_length wall_time_factor short_circuit");

    /* The site keeps these two. */
    problem->has_default_time = problem->has_default_memory = true;
    problem->limits.output_bytes = 24 * MIB;
    struct dmoj dmoj = {arena, problem, root, .made = {arena, .problem = problem}, .error = error};
    if (!node_size(node_get(root, "output_limit_length"), 1, &problem->limits.output_bytes, error))
        return false;
    if (!node_bool(node_get(root, "binary_data"), &dmoj.is_binary, error)) return false;
    if (!unpack_archive(&dmoj) || !dmoj_add_programs(&dmoj)) return false;
    return warn_if_unbuffered(&dmoj) && dmoj_add_cases(&dmoj);
}

const struct format format_dmoj = {"dmoj", recognises, load};
