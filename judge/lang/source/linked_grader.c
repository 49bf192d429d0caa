/* Chooses a grader by its suffix, and finds the files that go with it. */
#include "lang/source/linked_grader.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

static bool needs_grader(struct arena *arena, const struct source_set *set)
{
    const struct graders *graders = &set->source->graders;
    if (!graders->files.count) return false;
    if (!graders->are_optional) return true;
    if (!set->language->is_like_c) return false;
    LIST_EACH (file, set->files) {
        if (!language_is_c_source(file->name)) continue;
        if (language_defines_main(file_read_head(arena, file->origin, SOURCE_MAX_BYTES).data))
            return false;
    }
    return true;
}

/* A row such as "pypy" has no suffixes of its own. */
static bool is_in_language(const struct language *language, const char *path)
{
    if (language_is_python(language) && str_ends_with(path, ".py")) return true;
    return language_has_file(language, path);
}

const char *linked_grader_choose(struct arena *arena, const struct source_set *set)
{
    if (!needs_grader(arena, set)) return NULL;
    struct strings files = set->source->graders.files;
    LIST_EACH (file, files)
        if (is_in_language(set->language, *file)) return *file;
    if (!str_equal(set->language->name, "cpp")) return NULL;
    LIST_EACH (file, files) /* it is then compiled as C++ */
        if (str_ends_with(*file, ".c")) return *file;
    return NULL;
}

bool linked_grader_is_missing(struct arena *arena, const struct source_set *set)
{
    return !set->grader_name && needs_grader(arena, set);
}

struct strings linked_grader_companions(struct arena *arena, const char *grader)
{
    struct strings names = {0}, paths = {0};
    struct error ignored;
    const char *folder = path_folder(arena, grader);
    folder_list(arena, folder, &names, &ignored);
    LIST_EACH (name, names) {
        bool is_header = strings_contain(STRINGS(".h", ".hh", ".hpp"), path_suffix(*name));
        bool is_library = str_ends_with(grader, ".pas") && str_ends_with(*name, "lib.pas");
        const char *path = path_join(arena, folder, *name);
        if (!is_library && !(is_header && language_is_c_source(grader))) continue;
        if (path_is_file(path)) strings_push(arena, &paths, path);
    }
    return paths;
}

const char *linked_grader_solution_name(struct arena *arena, const struct source_set *set,
                                        const char *grader)
{
    const char *own = path_name(set->source->path), *module = set->source->graders.module;
    if (!set->language->is_like_c)
        return str_format(arena, "%s%s", module ? module : "solution", path_suffix(grader));
    return str_equal(own, path_name(grader)) ? str_format(arena, "solution_%s", own) : own;
}
