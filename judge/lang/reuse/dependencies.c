/* Widens the compiler's list of headers by the places where another could shadow one, and by the
 * libraries that are linked. */
#include "lang/reuse/dependencies.h"

#include "base/file.h"
#include "base/path.h"
#include "lang/flags.h"
#include "lang/headers.h"

#include <string.h>

struct search {
    struct arena *arena;
    const char *home;       /* of the source */
    struct strings folders; /* that are searched before the system's */
    struct strings paths;   /* the result */
};

static void add_place(struct search *search, const char *folder, const char *name)
{
    strings_push(search->arena, &search->paths, path_join(search->arena, folder, name));
}

static void add_searched_places(struct search *search, const char *name)
{
    LIST_EACH (folder, search->folders) add_place(search, *folder, name);
}

/* For each name after #include or __has_include. One in a comment costs only a needless look. */
static void add_named_places(struct search *search, const char *header)
{
    LOCAL_ARENA(scratch);
    const char *text = file_read_head(&scratch, header, SOURCE_MAX_BYTES).data;
    for (const char *at = strstr(text, "include"); at; at = strstr(at, "include")) {
        at += strlen("include");
        if (str_starts_with(at, "_next")) at += strlen("_next");
        at += strspn(at, " \t(");
        if (*at != '"' && *at != '<') continue;
        const char *name = str_copy_bytes(search->arena, at + 1, strcspn(at + 1, "\">\r\n"));
        add_searched_places(search, name);
        if (*at == '<') continue;
        add_place(search, path_folder(search->arena, header), name);
        add_place(search, search->home, name);
    }
}

/* A macro may have named the header, so its own path is evidence too. */
static void add_places_of_own(struct search *search, const char *header)
{
    add_named_places(search, header);
    LIST_EACH (folder, search->folders) {
        const char *name = path_below(header, *folder);
        if (!name) continue;
        add_searched_places(search, name);
        add_place(search, search->home, name);
    }
}

/* As <time.h> or as <sys/time.h>. */
static void add_places_of_system(struct search *search, const char *header)
{
    struct arena *arena = search->arena;
    const char *name = path_name(header);
    add_searched_places(search, name);
    add_searched_places(search, path_join(arena, path_name(path_folder(arena, header)), name));
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The compiler passes over a folder that has a header's name. */
static struct strings distinct_files(struct arena *arena, struct strings paths)
{
    struct strings files = {0};
    LIST_SORT(&paths, compare_paths);
    LIST_EACH (path, paths) {
        bool is_repeat = path > paths.items && str_equal(*path, path[-1]);
        if (!is_repeat && !path_is_folder(*path)) strings_push(arena, &files, *path);
    }
    return files;
}

static void add_absolute(struct arena *arena, struct strings *list, struct strings paths)
{
    LIST_EACH (path, paths) strings_push(arena, list, path_absolute(arena, *path));
}

struct strings dependencies_of(const struct build_setup *setup, struct strings headers,
                               const char *out)
{
    struct arena *arena = setup->arena;
    const struct source_set *set = &setup->set;
    struct search search = {.arena = arena,
                            .home = path_folder(arena, path_absolute(arena, set->source->path))};
    add_absolute(arena, &search.folders,
                 headers_folders(arena, set->language, set->source, setup->options->flags));

    LIST_EACH (header, headers) {
        bool is_system = path_below(*header, "/usr/include") || path_below(*header, "/usr/lib");
        if (is_system)
            add_places_of_system(&search, *header);
        else
            add_places_of_own(&search, *header);
        strings_push(arena, &search.paths, *header);
    }
    LIST_EACH (file, set->files) add_absolute(arena, &search.paths, STRINGS(file->origin));
    add_absolute(arena, &search.paths, flags_library_places(arena, setup->flags));

    struct strings lasting = {0};
    LIST_EACH (path, search.paths)
        if (!path_below(*path, out)) strings_push(arena, &lasting, *path);
    return distinct_files(arena, lasting);
}
