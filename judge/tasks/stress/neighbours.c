/* Goes by the names in the solution's folder. */
#include "tasks/stress/neighbours.h"

#include "base/folder.h"
#include "base/path.h"
#include "cases/save.h"
#include "lang/language.h"

#include <string.h>
#include <strings.h>

static struct strings other_sources(struct arena *arena, const char *source)
{
    const char *folder = path_folder(arena, source);
    struct strings names = {0}, paths = {0};
    struct error ignored;
    if (!folder_list(arena, folder, &names, &ignored)) return paths;
    LIST_EACH (name, names) {
        const char *path = path_join(arena, folder, *name);
        if (!language_is_known_source(path) || !path_is_file(path)) continue;
        if (!path_is_same(path, source)) strings_push(arena, &paths, path);
    }
    return paths;
}

static struct strings with_stem(struct arena *arena, struct strings paths, struct strings stems)
{
    struct strings found = {0};
    LIST_EACH (path, paths)
        if (strings_contain(stems, path_stem(arena, *path))) strings_push(arena, &found, *path);
    return found;
}

/* As b.cpp is beside a.cpp. */
static bool has_other_problems(struct arena *arena, struct strings paths, const char *own_stem)
{
    size_t own_length = strcspn(own_stem, "_-.");
    const char *own_problem = str_copy_bytes(arena, own_stem, own_length);
    if (!save_is_contest_name(own_problem)) return false;
    LIST_EACH (path, paths) {
        const char *stem = path_stem(arena, *path);
        if (save_is_contest_name(stem) && strcasecmp(stem, own_problem) != 0) return true;
    }
    return false;
}

const char *neighbour_find(struct arena *arena, const char *source, const char *role,
                           const char *option)
{
    struct strings others = other_sources(arena, source);
    const char *stem = path_stem(arena, source);
    struct strings own_stems =
        STRINGS(str_format(arena, "%s_%s", stem, role), str_format(arena, "%s_%s", role, stem));
    struct strings found = with_stem(arena, others, own_stems);
    bool may_be_anothers = false;
    if (!found.count) {
        found = with_stem(arena, others, STRINGS(role));
        may_be_anothers = has_other_problems(arena, others, stem);
    }
    if (!found.count) return NULL;
    if (found.count == 1 && !may_be_anothers) return found.items[0];
    notice("not taking %s, as %s; name it with %s", str_join(arena, found, " or "),
           found.count > 1 ? "it is not plain which is meant" : "it may be another problem's",
           option);
    return NULL;
}
