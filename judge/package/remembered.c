/* Finds the file that remembers a comparison, and reads that of loose cases. */
#include "package/remembered.h"

#include "base/path.h"
#include "package/common/settings.h"
#include "package/native/native.h"

static const char folder_file[] = ".judge.yaml";

static const char *source_file(struct arena *arena, const char *source)
{
    source = path_real(arena, source);
    const char *name = str_format(arena, ".%s%s", path_stem(arena, source), folder_file);
    return path_display(arena, path_join(arena, path_folder(arena, source), name));
}

/* A source's own file wins over that of the folder that holds its cases. */
static const char *existing_file(struct arena *arena, const char *where, const char *source,
                                 const struct problem *problem)
{
    const char *own = source && !where ? source_file(arena, source) : NULL;
    if (own && path_exists(own)) return own;
    const char *folder = where ? problem->folder : problem->cases_folder;
    const char *shared = folder ? path_join(arena, folder, folder_file) : NULL;
    return shared && path_exists(shared) ? shared : NULL;
}

static bool read_file(struct arena *arena, const char *path, struct problem *problem,
                      struct error *error)
{
    const struct node *root = settings_load(arena, problem, path, error);
    if (!root || !node_is_map(root, error)) return false;
    settings_warn_unknown(&problem->diagnostics, root, "compare ignore_case tolerance");
    if (!native_read_comparison(root, &problem->rules.comparison, error)) return false;

    struct strings settings = {0}, keys = STRINGS("compare", "ignore_case", "tolerance");
    LIST_EACH (key, keys) {
        const struct node *node = node_get(root, *key);
        if (node) strings_push(arena, &settings, str_format(arena, "`%s: %s`", *key, node->text));
    }
    if (settings.count)
        diagnostics_notice(&problem->diagnostics, "taking %s from %s",
                           str_join(arena, settings, ", "), path);
    return true;
}

bool remembered_load(struct arena *arena, const char *where, const char *source,
                     struct problem *problem, struct error *error)
{
    if (problem->is_package) return true;
    const char *path = existing_file(arena, where, source, problem);
    return !path || read_file(arena, path, problem, error);
}

static const char *obstacle(struct arena *arena, const char *where, const struct problem *problem)
{
    const struct rules *rules = &problem->rules;
    if (where && path_is_file(where) && !str_equal(path_name(where), "problem.yaml"))
        return "it comes as one file, which is never changed; give the option each time, or "
               "unpack an archive and name its folder";
    if (problem->is_package && !str_equal(problem->format, format_native.name))
        return str_format(arena,
                          "it is in the %s format, whose files are never changed; give the option "
                          "each time, or set it in the package's own settings",
                          problem->format);
    if (rules->interactor.path || rules->is_interactive) return "its interactor judges the output";
    if (rules->checkers.count || rules->comparison.mode == COMPARE_STANDARD)
        return "its checker judges the output; give the option each time, or remove the checker";
    return NULL;
}

const char *remembered_path(struct arena *arena, const char *where, const char *source,
                            const struct problem *problem, struct error *error)
{
    const char *cause = obstacle(arena, where, problem);
    if (cause) {
        error_set(error, "%s: cannot --remember for it, as %s", where ? where : problem->name,
                  cause);
        return NULL;
    }
    if (problem->is_package) return path_join(arena, problem->folder, "problem.yaml");
    return where ? path_join(arena, problem->folder, folder_file) : source_file(arena, source);
}
