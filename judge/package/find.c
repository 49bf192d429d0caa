/* The places where a problem is looked for, in their order. */
#include "package/find.h"

#include "base/path.h"
#include "package/archive/load.h"
#include "package/archive/unpack.h"
#include "package/cph/cph.h"
#include "package/formats.h"
#include "package/loose/loose.h"
#include "package/native/native.h"
#include "package/unloaded.h"

#include <string.h>

/* As deep as submissions/accepted/PROGRAM/src/. */
enum { MAX_SOURCE_DEPTH = 4 };

const char *find_above(struct arena *arena, const char *start, const char *path)
{
    for (const char *folder = path_real(arena, start);; folder = path_folder(arena, folder)) {
        const char *candidate = path_join(arena, folder, path);
        if (path_is_folder(candidate)) return path_display(arena, candidate);
        if (!*path_name(folder) || *folder != '/') return NULL;
    }
}

/* By name */

static const char *find_in_problems(struct arena *arena, const char *name, const char *source)
{
    if (!*name || *name == '.' || strchr(name, '/')) return NULL;
    const char *path = path_join(arena, "problems", name);
    const char *found = find_above(arena, ".", path);
    if (found || !source) return found;
    return find_above(arena, path_folder(arena, source), path);
}

static bool no_such_problem(struct arena *arena, const char *where, struct error *error)
{
    enum { MAX_NAMES = 20 };
    struct listing listing;
    const char *problems = find_above(arena, ".", "problems");
    bool is_listed = problems && listing_read(arena, problems, &listing, error);
    if (!is_listed || !listing.folders.count || listing.folders.count > MAX_NAMES)
        return FAIL(error, "%s: there is no such folder, archive or problem", where);
    LIST_SORT(&listing.folders, listing_compare_names);
    return FAIL(error, "%s: there is no such folder, archive or problem; %s/ has %s", where,
                problems, str_join(arena, listing.folders, ", "));
}

static bool load_file(struct arena *arena, const char *path, struct problem *problem,
                      struct error *error)
{
    const char *name = path_name(path), *folder = path_folder(arena, path);
    if (unpack_stem(arena, path)) return archive_load(arena, path, problem, error);
    if (str_ends_with(name, ".prob")) {
        if (str_equal(path_name(folder), ".cph")) folder = path_folder(arena, folder);
        formats_start_loose(arena, folder, problem);
        return cph_load(arena, problem, path, error);
    }
    const char *unloaded = unloaded_find(arena, folder).path;
    bool is_unloaded = unloaded && path_is_same(path, unloaded);
    bool is_task = str_ends_with(name, ".cdf") || str_starts_with(name, "task.yaml") ||
                   str_equal(name, "task.toml");
    bool is_settings = listing_is_settings(name) || str_equal(name, formats_marker(folder));
    if (is_task || is_settings || is_unloaded) return formats_load(arena, folder, problem, error);
    return FAIL(error,
                "%s: PROBLEM must be a folder, or a .zip, .kpp, .tar.gz or .prob file; to judge "
                "one case, name its folder and add --case NAME",
                path);
}

bool find_named(struct arena *arena, const char *where, const char *source, struct problem *problem,
                struct error *error)
{
    const char *folder = path_is_folder(where) ? where : find_in_problems(arena, where, source);
    if (!folder && path_exists(where)) return load_file(arena, where, problem, error);
    if (!folder) return no_such_problem(arena, where, error);

    const char *sibling = native_problem_of_solutions(arena, path_real(arena, folder));
    if (!formats_load(arena, sibling ? sibling : folder, problem, error)) return false;
    if (problem->is_package) return true;

    const char *cph_file;
    if (!cph_find(arena, problem->folder, source, &cph_file, error)) return false;
    if (!cph_file) return true;
    return cph_load(arena, problem, cph_file, error);
}

/* From a source */

static bool load_beside(struct arena *arena, const char *folder, const char *source,
                        struct problem *problem, struct error *error)
{
    const char *cph_file;
    formats_start_loose(arena, folder, problem);
    if (!cph_find(arena, problem->folder, source, &cph_file, error)) return false;
    if (!beside_load(arena, problem, source, cph_file != NULL, error)) return false;
    if (!cph_file) return true;
    return cph_load(arena, problem, cph_file, error);
}

struct enclosing_package {
    const char *folder; /* or NULL */
    bool is_sure;       /* the source lies at its top, or where it keeps solutions */
};

static struct enclosing_package find_enclosing(struct arena *arena, const char *folder)
{
    const char *inner = "";
    for (int depth = 0; depth <= MAX_SOURCE_DEPTH; depth++) {
        bool keeps_solutions =
            word_is_among(inner, strlen(inner), "solutions submissions solution prog");
        if (formats_recognise(folder))
            return (struct enclosing_package){folder, !depth || keeps_solutions};
        const char *sibling = native_problem_of_solutions(arena, folder);
        if (sibling) return (struct enclosing_package){sibling, true};
        inner = path_name(folder);
        folder = path_folder(arena, folder);
    }
    return (struct enclosing_package){0};
}

bool find_for_source(struct arena *arena, const char *source, struct problem *problem,
                     struct error *error)
{
    const char *home = path_real(arena, path_folder(arena, source));
    struct enclosing_package enclosing = find_enclosing(arena, home);
    if (enclosing.is_sure) return formats_load(arena, enclosing.folder, problem, error);
    if (!load_beside(arena, home, source, problem, error)) return false;
    if (problem->cases.count) return true;
    if (enclosing.folder) {
        diagnostics_notice(&problem->diagnostics, "taking the problem in %s",
                           path_display(arena, enclosing.folder));
        return formats_load(arena, enclosing.folder, problem, error);
    }
    if (!str_equal(path_name(home), "solutions")) return true;
    return load_beside(arena, path_folder(arena, home), source, problem, error);
}
