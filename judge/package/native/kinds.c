/* The keys of our own format that say what kind of task it is; see docs/kinds.md. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/settings.h"

static bool add_grader(struct arena *arena, const struct node *node, struct problem *problem,
                       struct error *error)
{
    struct strings *files = &problem->rules.solution_additions.graders.files;
    const char *path = NULL;
    if (!settings_path(arena, node, problem->folder, &path, error)) return false;
    if (!path_is_file(path))
        return NODE_FAIL(error, node, "expected a source file, or a list with one a language");
    LIST_EACH (other, *files)
        if (str_equal(path_suffix(*other), path_suffix(path)))
            return NODE_FAIL(error, node, "%s is in the same language; name one of them", *other);
    strings_push(arena, files, path);
    return true;
}

static bool read_graders(struct arena *arena, const struct node *root, struct problem *problem,
                         struct error *error)
{
    const struct node *node = node_get(root, "grader"), *module = node_get(root, "module");
    if (!node) return !module || NODE_FAIL(error, module, "is for a `grader`, and there is none");
    if (!settings_file_name(module, &problem->rules.solution_additions.graders.module, error))
        return false;
    if (node->kind != NODE_LIST) return add_grader(arena, node, problem, error);
    LIST_EACH (item, node->children)
        if (!add_grader(arena, item, problem, error)) return false;
    return true;
}

bool native_read_kind(struct arena *arena, const struct node *root, struct problem *problem,
                      struct error *error)
{
    return read_graders(arena, root, problem, error);
}
