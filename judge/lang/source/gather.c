/* Gathers a program's files, and chooses its main file. */
#include "lang/source/gather.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "lang/source/choice.h"
#include "lang/source/java.h"
#include "lang/source/linked_grader.h"
#include "lang/source/python_modules.h"

#include <string.h>
#include <strings.h>

/* A later file replaces an earlier one of the same name. */
static void add_file(struct arena *arena, struct source_set *set, const char *origin,
                     const char *name)
{
    LIST_EACH (file, set->files) {
        if (!str_equal(file->name, name)) continue;
        file->origin = origin;
        return;
    }
    LIST_PUSH(arena, &set->files, (struct source_file){origin, name});
}

static bool add_folder(struct arena *arena, struct source_set *set, const char *folder,
                       struct error *error)
{
    enum { MAX_FILES = 10000 };
    struct strings names;
    if (!folder_list_files(arena, folder, &names, error)) return false;
    if (names.count > MAX_FILES)
        return FAIL(error, "%s: a program may have at most %d files", folder, MAX_FILES);
    LIST_EACH (name, names) add_file(arena, set, path_join(arena, folder, *name), *name);
    return true;
}

static bool add_own_files(struct arena *arena, struct source_set *set, struct error *error)
{
    const struct source *source = set->source;
    if (!path_is_folder(source->path))
        add_file(arena, set, source->path, path_name(source->path));
    else if (!source->members.count)
        return add_folder(arena, set, source->path, error);
    LIST_EACH (name, source->members)
        LIST_PUSH(arena, &set->files,
                  (struct source_file){path_join(arena, source->path, *name), *name});
    return true;
}

/* It takes the place of a member of its name, in whichever subfolder that lies. */
static void add_given_file(struct arena *arena, struct source_set *set, const char *origin)
{
    bool has_replaced = false;
    LIST_EACH (file, set->files) {
        if (!set->source->members.count) break;
        if (!str_equal(path_name(file->name), path_name(origin))) continue;
        file->origin = origin;
        has_replaced = true;
    }
    if (!has_replaced) add_file(arena, set, origin, path_name(origin));
}

static bool add_overlay(struct arena *arena, struct source_set *set, struct error *error)
{
    const char *overlays = set->source->overlays, *language = set->language->name;
    if (!overlays) return true;
    /* Packages have one name for all our rows of Python 3. */
    const char *folder =
        path_join(arena, overlays, set->language->is_python3 ? "python3" : language);
    if (!path_is_folder(folder)) folder = path_join(arena, overlays, "default");
    return !path_is_folder(folder) || add_folder(arena, set, folder, error);
}

static bool has_python_grader(const struct source_set *set)
{
    return set->source->python_grader && language_is_python(set->language);
}

static void add_grader(struct arena *arena, struct source_set *set, bool is_folder)
{
    const char *grader = linked_grader_choose(arena, set);
    if (has_python_grader(set)) {
        if (!is_folder) set->files.items[0].name = "solution.py";
        set->grader_name = set->source->python_grader;
    }
    if (!grader) return;
    if (!is_folder) set->files.items[0].name = linked_grader_solution_name(arena, set, grader);
    set->grader_name = path_name(grader);
    add_file(arena, set, grader, set->grader_name);
    struct strings companions = linked_grader_companions(arena, grader);
    LIST_EACH (path, companions) add_file(arena, set, *path, path_name(*path));
}

static bool is_main(struct arena *arena, const struct source_set *set, const char *name)
{
    if (set->grader_name) return str_equal(name, set->grader_name);
    const char *entry = set->source->entry_point, *stem = path_stem(arena, name);
    if (entry) return str_equal(name, entry) || str_equal(stem, entry);
    return strcasecmp(stem, "main") == 0 || str_equal(stem, "__main__");
}

static void choose_sources(struct arena *arena, struct languages languages, struct source_set *set)
{
    const struct language *by_suffix = choice_by_suffix(languages, set);
    /* A row such as "pypy" has no suffixes of its own. */
    const struct language *owner =
        set->language->suffixes || !by_suffix ? set->language : by_suffix;
    LIST_EACH (file, set->files) {
        bool was_named = str_equal(file->origin, set->source->path);
        bool is_grader = str_equal(file->name, set->grader_name);
        if (!was_named && !is_grader && !language_has_file(owner, file->name)) continue;
        strings_push(arena, &set->sources, file->name);
        if (!is_main(arena, set, file->name)) continue;
        set->sources.items[set->sources.count - 1] = set->sources.items[0];
        set->sources.items[0] = file->name;
    }
}

static void name_files_by_class(struct arena *arena, struct source_set *set)
{
    struct strings mains = {0};
    const char *grader_class = NULL;
    set->main_class = set->source->entry_point;
    LIST_EACH (file, set->files) {
        if (!language_has_file(set->language, file->name)) continue;
        struct bytes text = bytes_skip_bom(file_read_head(arena, file->origin, SOURCE_MAX_BYTES));
        struct java_classes classes =
            java_find_classes(arena, text.data, path_stem(arena, file->origin));
        strings_extend(arena, &mains, classes.mains);
        if (str_equal(file->name, set->grader_name)) grader_class = classes.main_class;
        if (classes.public_class) file->name = str_format(arena, "%s.java", classes.public_class);
        if (set->source->entry_point || !classes.main_class) continue;
        if (!set->main_class || str_equal(classes.main_class, "Main"))
            set->main_class = classes.main_class;
    }
    if (grader_class) set->main_class = grader_class;
    if (!set->main_class) set->main_class = "Main";
    if (grader_class || set->source->entry_point || mains.count < 2) return;
    strings_push(arena, &set->choices,
                 str_format(arena, "of the classes with `main` (%s), %s was run",
                            escape_line(arena, str_join(arena, mains, ", ")),
                            escape_line(arena, set->main_class)));
}

static void note_guessed_main(struct arena *arena, struct source_set *set)
{
    const struct language *language = set->language;
    bool has_main_file =
        strstr(language->run, "{main}") || (language->build && strstr(language->build, "{main}"));
    if (!has_main_file || set->sources.count < 2) return;
    if (is_main(arena, set, set->sources.items[0])) return;
    strings_push(arena, &set->choices,
                 str_format(arena, "none of its files is named main, so %s was run",
                            escape_line(arena, set->sources.items[0])));
}

/* As online, so that a name such as `heapq.py`, `a_test.go` or `a b.rs` can do no harm. */
static void rename_lone_file(struct arena *arena, struct source_set *set)
{
    struct source_file *file = &set->files.items[0];
    const char *suffix = path_suffix(file->name);
    if (set->language->suffixes && !language_has_file(set->language, file->name))
        suffix = str_split_words(arena, set->language->suffixes).items[0];
    file->name = str_format(arena, "main%s", suffix);
}

static bool holds_script(const struct source_set *set)
{
    LIST_EACH (file, set->files)
        if (strings_contain(STRINGS("build", "run"), file->name)) return true;
    return false;
}

/* Whether a lone file may use the files beside it, so that a copy would not do. */
static bool needs_neighbours(const struct language *language, bool is_trusted)
{
    if (language->is_like_c || language->runs_other_programs) return true;
    return is_trusted && strstr(language->run, "{main}");
}

static void place_lone_file(struct arena *arena, struct source_set *set, bool is_trusted)
{
    if (needs_neighbours(set->language, is_trusted))
        set->is_in_place = !set->source->constants.count;
    else
        rename_lone_file(arena, set);
}

static bool has_file_named(const struct source_set *set, const char *name)
{
    LIST_EACH (file, set->files)
        if (str_equal(file->name, name)) return true;
    return false;
}

/* The source gives up its name to a module of that name; the problem's own files do not. */
static void add_modules(struct arena *arena, const struct python_modules *modules,
                        struct source_set *set)
{
    if (set->files.count == 1 && strings_contain(modules->files, set->files.items[0].name))
        set->files.items[0].name = set->sources.items[0] = "__main__.py";
    set->modules_folder = modules->folder;
    LIST_EACH (name, modules->files) {
        if (has_file_named(set, *name)) continue;
        const char *origin = path_join(arena, modules->folder, *name);
        add_file(arena, set, origin, *name);
        strings_push(arena, &set->modules, origin);
    }
}

bool gather_modules(struct arena *arena, struct source_set *set, struct error *error)
{
    if (!set->language || !language_is_python(set->language)) return true;
    if (set->is_in_place || path_is_folder(set->source->path)) return true;
    struct python_modules modules;
    if (!python_modules_find(arena, set->source->path, &modules, error)) return false;
    add_modules(arena, &modules, set);
    LIST_EACH (name, modules.passed_over)
        strings_push(arena, &set->choices,
                     str_format(arena,
                                "the standard module was imported, not the %s beside the source; "
                                "if you mean yours, rename it",
                                escape_line(arena, *name)));

    struct languages languages;
    if (!languages_load(&languages, error)) return false;
    if (set->modules.count) choice_of_interpreter(arena, languages, false, set);
    return true;
}

static bool list_own_files(struct arena *arena, const struct source *source, struct source_set *set,
                           struct error *error)
{
    *set = (struct source_set){.source = source};
    return add_own_files(arena, set, error);
}

const struct language *gather_language(const struct source *source)
{
    LOCAL_ARENA(arena);
    struct languages languages;
    struct source_set set;
    struct error ignored;
    if (!languages_load(&languages, &ignored)) return NULL;
    if (!list_own_files(&arena, source, &set, &ignored)) return NULL;
    return choice_by_name_or_suffix(languages, &set);
}

bool gather_source_set(struct arena *arena, const struct source *source, bool is_trusted,
                       struct source_set *set, struct error *error)
{
    struct languages languages;
    if (!list_own_files(arena, source, set, error)) return false;
    if (!languages_load(&languages, error)) return false;
    bool is_folder = path_is_folder(source->path);
    set->has_command = is_folder && source->build_command.count;
    if (set->has_command) {
        LIST_EACH (added, source->added_files) add_given_file(arena, set, *added);
        return true;
    }
    set->has_scripts = is_trusted && is_folder && holds_script(set);
    if (set->has_scripts) return true;
    choice_of_language(arena, languages, is_trusted, set);
    if (!set->language) return true;

    add_grader(arena, set, is_folder);
    LIST_EACH (added, source->added_files) add_given_file(arena, set, *added);
    if (!add_overlay(arena, set, error)) return false;
    if (!is_folder && set->files.count == 1) place_lone_file(arena, set, is_trusted);
    if (set->language->names_files_by_class) name_files_by_class(arena, set);
    choose_sources(arena, languages, set);
    note_guessed_main(arena, set);
    if (set->sources.count) return true;
    return FAIL(error, "%s: holds no %s source", source->path, set->language->name);
}
