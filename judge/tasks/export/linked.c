/* Sorts graders, added files and overlays by their language. */
#include "tasks/export/linked.h"

#include "base/folder.h"
#include "base/path.h"
#include "lang/language.h"
#include "lang/source/linked_grader.h"

static void add_once(struct arena *arena, struct strings *paths, const char *path)
{
    LIST_EACH (known, *paths)
        if (str_equal(path_name(*known), path_name(path))) return;
    strings_push(arena, paths, path);
}

static void sort_in(struct arena *arena, struct linked_files *files, const char *path)
{
    const char *suffix = path_suffix(path);
    struct strings *list = &files->others;
    if (language_is_c_source(path)) list = str_equal(suffix, ".c") ? &files->c : &files->cpp;
    if (strings_contain(STRINGS(".h", ".hh", ".hpp"), suffix)) list = &files->headers;
    add_once(arena, list, path);
}

bool linked_list(struct draft *draft, struct linked_files *files)
{
    struct arena *arena = draft->arena;
    const struct source *additions = &draft->problem->rules.solution_additions;
    struct strings paths = {0}, overlaid = {0};
    if (additions->graders.preamble)
        return DRAFT_REFUSE(draft, "it puts lines of its own before every solution");
    if (additions->overlays &&
        !folder_list_files(arena, additions->overlays, &overlaid, draft->error))
        return false;
    LIST_EACH (name, overlaid)
        strings_push(arena, &paths, path_join(arena, additions->overlays, *name));
    strings_extend(arena, &paths, additions->added_files);
    LIST_EACH (grader, additions->graders.files) {
        strings_push(arena, &paths, *grader);
        strings_extend(arena, &paths, linked_grader_companions(arena, *grader));
    }
    *files = (struct linked_files){0};
    LIST_EACH (path, paths) sort_in(arena, files, *path);
    if (!files->cpp.count) files->cpp = files->c;
    return true;
}

const char *linked_name(struct arena *arena, const char *path, const char *suffix)
{
    return str_format(arena, "%s%s", path_stem(arena, path), suffix);
}

void linked_lose(struct draft *draft, struct strings paths)
{
    const struct material *material = &draft->problem->material;
    LIST_EACH (path, paths) {
        draft_lose(draft, "%s, and so the solutions that are built with it", path_name(*path));
        for (size_t i = 0; i < material->solutions.count; i++) {
            const char *suffix = path_suffix(material->solutions.items[i].source.path);
            draft->placements[i].is_left_out |= str_equal(suffix, path_suffix(*path));
        }
    }
}
