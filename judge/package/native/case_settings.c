/* The `cases` map of problem.yaml: a case's arguments, data files and exit status. */
#include "package/native/native.h"

#include "base/path.h"
#include "package/common/settings.h"

#include <fnmatch.h>

enum { MAX_EXIT_STATUS = 255 };

static bool read_files(struct arena *arena, struct problem *problem, const struct node *node,
                       struct test_case *test_case, struct error *error)
{
    if (!node) return true;
    if (!settings_path(arena, node, problem->folder, &test_case->files, error)) return false;
    if (!path_is_folder(test_case->files))
        return NODE_FAIL(error, node, "must be a folder, whose files the solution gets");
    if (!strings_contain(problem->rules.private_folders, test_case->files))
        strings_push(arena, &problem->rules.private_folders, test_case->files);
    return true;
}

static bool apply(struct arena *arena, struct problem *problem, const struct node *entry,
                  struct test_case *test_case, struct error *error)
{
    const struct node *args = node_get(entry, "args"), *status = node_get(entry, "exit_status");
    if (test_case->origin)
        return NODE_FAIL(error, entry,
                         "names the generated case %s; only committed ones may be set",
                         test_case->name);
    bool has_partner = problem->rules.interactor.path || problem->rules.communication.processes;
    if (status && has_partner)
        return NODE_FAIL(error, status, "is not for a problem with an interactor or a manager");
    test_case->states_call = true;
    if (args) test_case->args = (struct strings){0};
    if (!node_words(arena, args, &test_case->args, error)) return false;
    int64_t number = test_case->exit_status;
    if (!node_integer(status, 0, MAX_EXIT_STATUS, &number, error)) return false;
    test_case->exit_status = (int)number;
    return read_files(arena, problem, node_get(entry, "files"), test_case, error);
}

bool native_read_case_settings(struct arena *arena, struct problem *problem, const struct node *map,
                               struct error *error)
{
    if (!node_is_map(map, error)) return false;
    if (!map) return true;
    LIST_EACH (entry, map->children) {
        if (!node_is_map(node_mark(entry), error)) return false;
        settings_warn_unknown(&problem->diagnostics, entry, "args files exit_status");
        bool has_match = false;
        LIST_EACH (test_case, problem->cases) {
            if (fnmatch(entry->key, test_case->name, FNM_LEADING_DIR) != 0) continue;
            if (!apply(arena, problem, entry, test_case, error)) return false;
            has_match = true;
        }
        if (!has_match)
            return NODE_FAIL(error, entry,
                             "names no case; a case needs an input file, which may be empty");
    }
    return true;
}
