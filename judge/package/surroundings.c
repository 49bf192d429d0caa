/* Visits the folders round loose cases, and names the rules there that judging would lose. */
#include "package/surroundings.h"

#include "base/path.h"
#include "package/common/listing.h"
#include "package/formats.h"
#include "package/native/native.h"
#include "package/unloaded.h"

#include <string.h>

/* As far as from data/secret/GROUP/ to its package. */
enum { MAX_FOLDERS_ABOVE = 3 };

struct visit {
    struct arena *arena;
    struct surroundings_request request;
    struct problem *problem;
    const char *root; /* the problem's folder, with links resolved */
    struct error *error;
};

static const char *shown(const struct visit *visit, const char *path)
{
    const char *inside = visit->request.archive ? path_below(path, visit->root) : NULL;
    if (!inside) return path_display(visit->arena, path);
    return path_join(visit->arena, visit->request.archive, inside);
}

/* `are_its_cases` is false for a folder that merely lies somewhere in such a task. */
static bool report_unloaded(const struct visit *visit, struct unloaded_settings found,
                            bool are_its_cases)
{
    const char *path = shown(visit, found.path);
    if (are_its_cases && visit->request.refuses_unloaded)
        return FAIL(
            visit->error,
            "%s: belongs to the %s format, which the judge does not load; the task's "
            "limits, checker and scores would be lost.\n%sTo judge its cases as loose ones, "
            "give --time-limit, and --checker if it has one",
            path, found.format, found.way_out ? found.way_out : "");
    diagnostics_warn(&visit->problem->diagnostics, path, 0,
                     "belongs to the %s format, which the judge does not load; the task's limits, "
                     "checker and scores are ignored",
                     found.format);
    return true;
}

/* The file that makes the folder a package, or NULL. */
static const char *settings_name(struct arena *arena, const char *folder)
{
    struct listing listing;
    struct error ignored;
    if (!formats_recognise(folder) || !listing_read(arena, folder, &listing, &ignored)) return NULL;
    LIST_SORT(&listing.files, listing_compare_names);
    for (size_t i = listing.files.count; i-- > 0;) {
        const char *name = listing.files.items[i];
        if (listing_is_settings(name) || str_ends_with(name, ".cdf")) return name;
        if (str_starts_with(name, "task.yaml") || str_equal(name, "task.toml")) return name;
        if (str_equal(name, "domjudge-problem.ini") || str_equal(name, "interactive_lib.cpp"))
            return name;
    }
    return folder_has(folder, ".timelimit") ? ".timelimit" : formats_marker(folder);
}

/* Returns whether the folder is a package. */
static bool warn_of_package(const struct visit *visit, const char *folder)
{
    const char *name = settings_name(visit->arena, folder);
    if (!name) return false;
    /* The loader of a named folder has warned of those below it, in the same words. */
    diagnostics_warn(&visit->problem->diagnostics, NULL, 0,
                     "%s is ignored; name its folder as PROBLEM to use it",
                     shown(visit, path_join(visit->arena, folder, name)));
    return true;
}

static bool visit_above(const struct visit *visit)
{
    const char *folder = visit->root;
    for (int height = 1; height <= MAX_FOLDERS_ABOVE && *path_name(folder); height++) {
        const char *owner = native_problem_of_testdata(visit->arena, folder);
        if (owner && warn_of_package(visit, path_real(visit->arena, owner))) return true;
        const char *inner = path_name(folder);
        folder = path_folder(visit->arena, folder);
        if (warn_of_package(visit, folder)) return true;
        struct unloaded_settings found = unloaded_find(visit->arena, folder);
        if (!found.path) continue;
        bool keeps_cases = word_is_among(inner, strlen(inner), found.case_folders);
        return report_unloaded(visit, found, keeps_cases);
    }
    return true;
}

/* Cases come folder by folder, so only what the previous case did not share is new. */
static bool visit_below(const struct visit *visit)
{
    const char *previous = "";
    LIST_EACH (test_case, visit->problem->cases) {
        const char *path = path_below(test_case->input_path, visit->problem->folder);
        if (!path) path = test_case->input_path; /* the folder is "." */
        for (const char *end = strchr(path, '/'); end; end = strchr(end + 1, '/')) {
            size_t length = (size_t)(end - path);
            if (strncmp(path, previous, length + 1) == 0) continue;
            const char *below = str_copy_bytes(visit->arena, path, length);
            const char *folder = path_join(visit->arena, visit->root, below);
            struct unloaded_settings found = unloaded_find(visit->arena, folder);
            if (found.path && !report_unloaded(visit, found, true)) return false;
            warn_of_package(visit, folder);
        }
        previous = path;
    }
    return true;
}

static void warn_of_checker_in(const struct visit *visit, const char *folder, const char *stems)
{
    struct listing listing;
    struct error ignored;
    if (!path_is_folder(folder) || !listing_read(visit->arena, folder, &listing, &ignored)) return;
    LIST_SORT(&listing.files, listing_compare_names);
    LIST_EACH (name, listing.files) {
        if (!word_is_among(*name, strcspn(*name, "."), stems)) continue;
        if (*path_suffix(*name) && !listing_is_source(*name)) continue;
        diagnostics_warn(&visit->problem->diagnostics,
                         shown(visit, path_join(visit->arena, folder, *name)), 0,
                         "is not used; if it is the checker, name it with --checker");
        return;
    }
}

/* Only in a named folder: beside a source, check.cpp is often a script that compares solutions. */
static void warn_of_checkers(const struct visit *visit)
{
    const struct rules *rules = &visit->problem->rules;
    if (visit->request.has_checker || rules->checkers.count || rules->interactor.path) return;
    if (!visit->request.is_named || !visit->problem->cases.count) return;
    struct strings places = STRINGS("check", "checker", "cor");
    warn_of_checker_in(visit, visit->root, "checker check chk spj");
    LIST_EACH (place, places)
        warn_of_checker_in(visit, path_join(visit->arena, visit->root, *place),
                           "checker check correttore");
}

bool surroundings_check(struct arena *arena, struct surroundings_request request,
                        struct problem *problem, struct error *error)
{
    struct visit visit = {arena, request, problem, path_real(arena, problem->folder), error};
    struct unloaded_settings found = unloaded_find(arena, visit.root);
    if (found.path) return report_unloaded(&visit, found, true);
    if (!visit_below(&visit)) return false;
    warn_of_checkers(&visit);
    return request.archive || visit_above(&visit);
}
