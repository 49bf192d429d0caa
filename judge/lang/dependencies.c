/* Widens the compiler's list of headers by the places where another could shadow one. */
#include "lang/dependencies.h"

#include "base/file.h"
#include "base/path.h"

#include <string.h>

/* The names that a file tests with __has_include; the compiler lists only those that it found. */
static struct strings probed_names(struct arena *arena, const char *path)
{
    static const char probe[] = "__has_include";
    LOCAL_ARENA(scratch);
    struct strings names = {0};
    const char *text = file_read_head(&scratch, path, MIB).data;
    for (const char *at = strstr(text, probe); at; at = strstr(at, probe)) {
        at += strcspn(at, "\"<\n");
        if (*at == '"' || *at == '<')
            strings_push(arena, &names, str_copy_bytes(arena, at + 1, strcspn(at + 1, "\">\n")));
    }
    return names;
}

/* Where the header, or one that it probes for, could also be found. */
static void add_other_places(struct arena *arena, struct strings *paths, const char *header,
                             struct strings searched)
{
    const char *home = path_folder(arena, header);
    struct strings names = probed_names(arena, header);
    LIST_EACH (name, names) strings_push(arena, paths, path_join(arena, home, *name));
    strings_push(arena, &names, path_name(header));
    strings_push(arena, &names, path_join(arena, path_name(home), path_name(header)));
    LIST_EACH (folder, searched)
        LIST_EACH (name, names) strings_push(arena, paths, path_join(arena, *folder, *name));
}

struct strings dependencies_of(struct arena *arena, const struct source_set *set,
                               struct strings headers, const char *out)
{
    struct strings searched = {0};
    strings_push(arena, &searched, path_folder(arena, set->source->path));
    strings_extend(arena, &searched, set->source->include_folders);
    LIST_EACH (folder, searched) *folder = path_absolute(arena, *folder);

    struct strings paths = {0};
    LIST_EACH (header, headers) {
        if (path_below(*header, out)) continue;
        strings_push(arena, &paths, *header);
        bool is_system = path_below(*header, "/usr/include") || path_below(*header, "/usr/lib");
        if (!is_system) add_other_places(arena, &paths, *header, searched);
    }
    LIST_EACH (file, set->files) strings_push(arena, &paths, path_absolute(arena, file->origin));
    return paths;
}
