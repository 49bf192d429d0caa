/* The table of formats. */
#include "package/formats.h"

#include "base/path.h"
#include "package/common/format.h"
#include "package/common/listing.h"

/* The first that recognises a folder loads it. */
static const struct format *const formats[] = {
    &format_polygon, &format_icpc,  &format_native,          &format_tps,
    &format_uoj,     &format_dmoj,  &format_sinol,           &format_luogu,
    &format_hydro,   &format_lemon, &format_library_checker, &format_cms,
};

static const struct format *format_of(const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (formats[i]->recognises(folder)) return formats[i];
    return &format_loose;
}

bool formats_recognise(const char *folder)
{
    return format_of(folder) != &format_loose;
}

const char *formats_marker(const char *folder)
{
    struct strings markers = STRINGS("problem.json", "problem.conf", "init.yml", "prog");
    LIST_EACH (marker, markers)
        if (folder_has(folder, *marker) && formats_recognise(folder)) return *marker;
    return NULL;
}

static void start(struct arena *arena, const struct format *format, const char *folder,
                  struct problem *problem)
{
    struct diagnostics earlier = problem->diagnostics;
    const char *real = path_real(arena, folder);
    *problem = problem_new(arena, path_name(real), path_display(arena, real));
    problem->format = format->name;
    problem->is_package = format != &format_loose;
    problem->diagnostics = earlier;
}

static bool has_read(const struct problem *problem, const char *name)
{
    LIST_EACH (root, problem->documents)
        if (str_equal(path_name(root->file), name)) return true;
    return false;
}

/* A folder may hold the settings of two formats, and only the first is loaded. */
static void warn_of_rival_settings(struct arena *arena, struct problem *problem)
{
    struct listing listing;
    struct error ignored;
    if (!problem->documents.count) return;
    if (!listing_read(arena, problem->folder, &listing, &ignored)) return;
    LIST_SORT(&listing.files, listing_compare_names);
    LIST_EACH (name, listing.files) {
        if (!listing_is_settings(*name) || has_read(problem, *name)) continue;
        diagnostics_warn(&problem->diagnostics, path_join(arena, problem->folder, *name), 0,
                         "is ignored, as the settings are taken from %s",
                         path_name(problem->documents.items[0].file));
    }
}

bool formats_load(struct arena *arena, const char *folder, struct problem *problem,
                  struct error *error)
{
    const struct format *format = format_of(folder);
    start(arena, format, folder, problem);
    if (!format->load(arena, problem, error)) return false;
    warn_of_rival_settings(arena, problem);
    accounting_warn_of_unread(&problem->documents, &problem->diagnostics);
    return true;
}

void formats_start_loose(struct arena *arena, const char *folder, struct problem *problem)
{
    start(arena, &format_loose, folder, problem);
}
