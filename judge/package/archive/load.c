/* Unpacks an archive, finds the problem in it, and rewrites the paths in what its loader said. */
#include "package/archive/load.h"

#include "base/path.h"
#include "package/archive/unpack.h"
#include "package/common/listing.h"
#include "package/common/naming.h"
#include "package/formats.h"

/* The one subfolder that holds all that matters of the folder, or NULL. */
static const char *sole_subfolder(struct arena *arena, const char *folder)
{
    struct listing listing;
    struct error ignored;
    if (!listing_read(arena, folder, &listing, &ignored)) return NULL;
    if (listing.folders.count != 1) return NULL;
    if (naming_is_marker_folder(listing.folders.items[0])) return NULL;
    const char *inner = path_join(arena, folder, listing.folders.items[0]);
    bool is_link = !str_equal(inner, path_real(arena, inner)); /* it may lead in a circle */
    if (is_link) return NULL;
    if (listing.files.count && !formats_recognise(inner)) return NULL;
    return inner;
}

/* An archive often wraps all that it holds in one folder. */
static const char *unwrap(struct arena *arena, const char *folder)
{
    while (!formats_recognise(folder)) {
        const char *inner = sole_subfolder(arena, folder);
        if (!inner) break;
        folder = inner;
    }
    return folder;
}

bool archive_load(struct arena *arena, const char *path, struct problem *problem,
                  struct error *error)
{
    const char *folder = unpack(arena, path, error);
    if (!folder) return false;
    bool is_loaded = formats_load(arena, unwrap(arena, folder), problem, error);

    const char *shown = path_display(arena, folder);
    LIST_EACH (diagnostic, problem->diagnostics) {
        if (diagnostic->file) diagnostic->file = str_replace(arena, diagnostic->file, shown, path);
        diagnostic->text = str_replace(arena, diagnostic->text, shown, path);
    }
    if (!is_loaded) return FAIL(error, "%s", str_replace(arena, error->message, shown, path));
    problem->name = unpack_stem(arena, path);
    problem->cases_folder = NULL;
    return true;
}
