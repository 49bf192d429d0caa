/* The `build` map of problem.yaml: what every solution is built with. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/settings.h"

static bool read_files(struct arena *arena, const struct problem *problem, const struct node *node,
                       struct strings *paths, struct error *error)
{
    struct strings names = {0};
    if (!node_words(arena, node, &names, error)) return false;
    LIST_EACH (name, names) {
        struct node word = *node;
        const char *path = NULL;
        word.kind = NODE_SCALAR;
        word.text = *name;
        if (!settings_path(arena, &word, problem->folder, &path, error)) return false;
        if (!path_is_file(path))
            return NODE_FAIL(error, node, "%s is a folder; name each of its files", *name);
        strings_push(arena, paths, path);
    }
    return true;
}

bool native_read_build(struct arena *arena, struct problem *problem, const struct node *map,
                       struct error *error)
{
    struct source *additions = &problem->rules.solution_additions;
    const struct node *command = node_get(map, "command"), *program = node_get(map, "program");
    if (!node_is_map(map, error)) return false;
    settings_warn_unknown(&problem->diagnostics, map, "files command program");
    if (!read_files(arena, problem, node_get(map, "files"), &additions->added_files, error))
        return false;
    if (!node_words(arena, command, &additions->build_command, error)) return false;
    if (!node_string(program, &additions->built_name, error)) return false;
    if (command && !program)
        return NODE_FAIL(error, command, "needs `program`, the name of the file that it makes");
    if (program && !additions->build_command.count)
        return NODE_FAIL(error, program, "needs the `command` that makes it, such as make");
    return true;
}
