/* Lists a solution with its headers, and a problem with its tools and cases. */
#include "tasks/test/watched_paths.h"

#include "base/path.h"
#include "lang/bundle/inline.h"
#include "lang/headers.h"
#include "lang/source/gather.h"
#include "lang/source/python_modules.h"

static void add_modules(struct arena *arena, const struct source *source, struct strings *paths)
{
    struct python_modules modules;
    struct error ignored;
    python_modules_find(arena, source->path, &modules, &ignored);
    LIST_EACH (name, modules.files)
        strings_push(arena, paths, path_join(arena, modules.folder, *name));
}

static void add_source(struct arena *arena, const struct source *source, struct strings flags,
                       struct strings *paths)
{
    strings_push(arena, paths, source->path);
    const struct language *language = gather_language(source);
    if (!language || path_is_folder(source->path)) return;
    if (language_is_python(language)) add_modules(arena, source, paths);
    if (!language->is_like_c) return;

    struct inlined inlined;
    struct error ignored;
    struct strings folders = headers_folders(arena, language, source, flags);
    inline_includes(arena, source->path, folders, &inlined, &ignored);
    strings_extend(arena, paths, inlined.files);
}

void watched_paths_add(struct arena *arena, const struct problem *problem,
                       const struct source *solution, struct strings flags, struct strings *paths)
{
    const struct rules *rules = &problem->rules;
    add_source(arena, solution, flags, paths);
    strings_push(arena, paths, problem->folder);
    strings_push(arena, paths, path_join(arena, problem->folder, "problem.yaml"));
    strings_extend(arena, paths, rules->private_folders);
    LIST_EACH (grader, rules->solution_additions.graders.files)
        add_source(arena, &(struct source){.path = *grader}, flags, paths);
    LIST_EACH (checker, rules->checkers) add_source(arena, checker, flags, paths);
    if (rules->interactor.path) add_source(arena, &rules->interactor, flags, paths);
    LIST_EACH (test_case, problem->cases) {
        strings_push(arena, paths, test_case->input_path);
        strings_push(arena, paths, path_folder(arena, test_case->input_path));
        if (test_case->answer_path) strings_push(arena, paths, test_case->answer_path);
    }
}
