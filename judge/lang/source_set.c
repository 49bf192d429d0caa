/* Gathers a program's files, chooses its language and main file, and copies them. */
#include "lang/source_set.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/hash.h"
#include "base/path.h"
#include "lang/java.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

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

/* The language that most of the files are in. */
static const struct language *guess_language(struct languages languages,
                                             const struct source_set *set)
{
    const struct language *best = NULL;
    size_t most = 0;
    LIST_EACH (language, languages) {
        size_t count = 0;
        LIST_EACH (file, set->files) count += language_has_file(language, file->name);
        if (count > most) best = language, most = count;
    }
    return best;
}

static bool mentions_any(struct arena *arena, const struct source_set *set, const char *words)
{
    struct strings wanted = str_split_words(arena, words);
    LIST_EACH (file, set->files) {
        const char *text = file_read_head(arena, file->origin, MIB).data;
        LIST_EACH (word, wanted)
            if (strstr(text, *word)) return true;
    }
    return false;
}

static bool add_overlay(struct arena *arena, struct source_set *set, struct error *error)
{
    const char *overlays = set->source->overlays, *language = set->language->name;
    if (!overlays) return true;
    /* Packages have one name for all our rows of Python 3. */
    bool is_python = strings_contain(STRINGS("python", "cpython", "pypy"), language);
    const char *folder = path_join(arena, overlays, is_python ? "python3" : language);
    if (!path_is_folder(folder)) folder = path_join(arena, overlays, "default");
    return !path_is_folder(folder) || add_folder(arena, set, folder, error);
}

static bool has_python_grader(const struct source_set *set)
{
    struct strings rows = STRINGS("python", "cpython", "pypy", "python2");
    return set->source->python_grader && strings_contain(rows, set->language->name);
}

static bool is_main(struct arena *arena, const struct source_set *set, const char *name)
{
    if (has_python_grader(set)) return str_equal(name, set->source->python_grader);
    const char *entry = set->source->entry_point, *stem = path_stem(arena, name);
    if (entry) return str_equal(name, entry) || str_equal(stem, entry);
    return strcasecmp(stem, "main") == 0 || str_equal(stem, "__main__");
}

static void choose_sources(struct arena *arena, struct languages languages, struct source_set *set)
{
    const struct language *by_suffix = guess_language(languages, set);
    /* A row such as "pypy" has no suffixes of its own. */
    const struct language *owner =
        set->language->suffixes || !by_suffix ? set->language : by_suffix;
    LIST_EACH (file, set->files) {
        bool was_named = str_equal(file->origin, set->source->path);
        bool is_grader = has_python_grader(set) && is_main(arena, set, file->name);
        if (!was_named && !is_grader && !language_has_file(owner, file->name)) continue;
        strings_push(arena, &set->sources, file->name);
        if (!is_main(arena, set, file->name)) continue;
        set->sources.items[set->sources.count - 1] = set->sources.items[0];
        set->sources.items[0] = file->name;
    }
}

static void name_files_by_class(struct arena *arena, struct source_set *set)
{
    set->main_class = set->source->entry_point;
    LIST_EACH (file, set->files) {
        if (!language_has_file(set->language, file->name)) continue;
        struct bytes text = bytes_skip_bom(file_read_head(arena, file->origin, SOURCE_MAX_BYTES));
        struct java_classes classes = java_find_classes(arena, text.data);
        if (classes.public_class) file->name = str_format(arena, "%s.java", classes.public_class);
        if (set->source->entry_point || !classes.main_class) continue;
        if (!set->main_class || str_equal(classes.main_class, "Main"))
            set->main_class = classes.main_class;
    }
    if (!set->main_class) set->main_class = "Main";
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

/* Its packages are for its own `python3`. */
static bool is_in_virtual_environment(void)
{
    const char *conda = getenv("CONDA_DEFAULT_ENV");
    return getenv("VIRTUAL_ENV") || (conda && !str_equal(conda, "base"));
}

static bool needs_other_row(struct arena *arena, const struct source_set *set,
                            const struct language *language, bool is_trusted)
{
    if (!language->instead) return false;
    if (is_trusted || is_in_virtual_environment()) return true;
    return mentions_any(arena, set, language->instead_for);
}

/* NULL if no row fits. */
static const struct language *choose_language(struct arena *arena, struct languages languages,
                                              const struct source_set *set, bool is_trusted)
{
    const char *named = set->source->language;
    const struct language *language =
        named ? language_named(languages, named) : guess_language(languages, set);
    if (language && needs_other_row(arena, set, language, is_trusted))
        return language_named(languages, language->instead);
    return language;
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

bool source_set_gather(struct arena *arena, const struct source *source, bool is_trusted,
                       struct source_set *set, struct error *error)
{
    struct languages languages;
    *set = (struct source_set){.source = source};
    if (!languages_load(&languages, error)) return false;
    bool is_folder = path_is_folder(source->path);
    if (!is_folder) add_file(arena, set, source->path, path_name(source->path));
    if (is_folder && !add_folder(arena, set, source->path, error)) return false;
    set->has_scripts = is_trusted && is_folder && holds_script(set);
    if (set->has_scripts) return true;
    set->language = choose_language(arena, languages, set, is_trusted);
    if (!set->language) return true;

    if (!is_folder && has_python_grader(set)) set->files.items[0].name = "solution.py";
    LIST_EACH (added, source->added_files) add_file(arena, set, *added, path_name(*added));
    if (!add_overlay(arena, set, error)) return false;
    if (!is_folder && set->files.count == 1) place_lone_file(arena, set, is_trusted);
    if (set->language->names_files_by_class) name_files_by_class(arena, set);
    choose_sources(arena, languages, set);
    if (set->sources.count) return true;
    return FAIL(error, "%s: holds no %s source", source->path, set->language->name);
}

bool source_set_hash(const struct source_set *set, uint64_t *hash, struct error *error)
{
    LIST_EACH (constant, set->source->constants)
        *hash = hash_string(hash_string(*hash, constant->old), constant->with);
    LIST_EACH (file, set->files) {
        *hash = hash_string(*hash, file->name);
        if (!hash_path(hash, file->origin, error)) return false;
    }
    return true;
}

static bool stage_file(const struct source_set *set, const struct source_file *file,
                       const char *folder, struct error *error)
{
    LOCAL_ARENA(arena);
    struct bytes contents;
    const char *copy = path_join(&arena, folder, file->name);
    if (!file_read(&arena, file->origin, SOURCE_MAX_BYTES, &contents, error)) return false;
    if (strlen(contents.data) == contents.length) {
        /* javac refuses the mark that Windows editors put first. */
        const char *text = strings_contain(set->sources, file->name) ? bytes_skip_bom(contents).data
                                                                     : contents.data;
        LIST_EACH (constant, set->source->constants)
            text = str_replace(&arena, text, constant->old, constant->with);
        contents = bytes_of(text);
    }
    if (!folder_make(path_folder(&arena, copy), error)) return false;
    if (!file_write(copy, contents, WRITE_REPLACE, error)) return false;
    /* Archives and Windows lose the permission to execute. */
    if (set->has_scripts && chmod(copy, 0755) != 0) return FAIL_ERRNO(error, "%s", copy);
    return true;
}

bool source_set_stage(const struct source_set *set, const char *folder, struct error *error)
{
    LIST_EACH (file, set->files)
        if (!stage_file(set, file, folder, error)) return false;
    return true;
}
