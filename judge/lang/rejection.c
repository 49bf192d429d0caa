/* Looks beside a rejected source for the grader or the library that it lacks. */
#include "lang/rejection.h"

#include "base/escape.h"
#include "base/path.h"

#include <string.h>

enum { MAX_CRATE_DEPTH = 4 };

static const char built_alone[] = "as online, a source is built without the files around it";

/* What compilers say of a module that they cannot find; its name comes next. */
static const char *const before_module[] = {
    "error: package ",        "symbol:   class ",       "symbol:   variable ",
    "not found for module `", "cannot find package \"", "Can't find unit ",
    "unresolved reference: ", "unresolved reference '",
};

static const char *grader_beside(struct arena *arena, const struct source_set *set)
{
    const char *home = path_folder(arena, set->source->path);
    struct strings stems = str_split_words(arena, language_grader_stems);
    struct strings suffixes = str_split_words(arena, set->language->suffixes);
    LIST_EACH (stem, stems) {
        LIST_EACH (suffix, suffixes) {
            const char *path = path_join(arena, home, str_format(arena, "%s%s", *stem, *suffix));
            if (path_is_file(path) && !path_is_same(path, set->source->path)) return path;
        }
    }
    return NULL;
}

static const char *hint_at_grader(struct arena *arena, const struct source_set *set,
                                  const char *messages)
{
    bool is_linked = set->grader_name || set->source->added_files.count;
    if (is_linked && strstr(messages, "multiple definition of `main'"))
        return "the problem's grader has `main`, so a solution defines only its functions";
    if (!strstr(messages, "undefined reference to `")) return NULL;
    const char *grader = grader_beside(arena, set);
    if (set->files.count > 1) return NULL;
    if (!grader && strstr(messages, "undefined reference to `main'"))
        return "it has no `main`; if the problem comes with a grader, link that with --flags FILE";
    if (!grader) return NULL;
    return str_format(arena, "%s lies beside it and was not linked; if it belongs, add --flags %s",
                      escape_line(arena, path_name(grader)), escape_shell(arena, grader));
}

/* The folder or source of that name beside the source, or NULL. */
static const char *module_beside(struct arena *arena, const struct source_set *set,
                                 const char *name)
{
    const char *path = path_join(arena, path_folder(arena, set->source->path), name);
    if (path_is_folder(path)) return path;
    struct strings suffixes = str_split_words(arena, set->language->suffixes);
    LIST_EACH (suffix, suffixes) {
        const char *file = str_format(arena, "%s%s", path, *suffix);
        if (path_is_file(file) && !path_is_same(file, set->source->path)) return file;
    }
    return NULL;
}

static const char *hint_at_module(struct arena *arena, const struct source_set *set,
                                  const char *messages)
{
    for (size_t i = 0; i < COUNT_OF(before_module); i++) {
        const char *name = strstr(messages, before_module[i]);
        if (!name) continue;
        name += strlen(before_module[i]);
        name = str_copy_bytes(arena, name, strcspn(name, " ./`'\"\n"));
        const char *module = *name ? module_beside(arena, set, name) : NULL;
        if (!module) continue;
        return str_format(arena,
                          "%s, such as %s; paste that in, or judge their folder as one program",
                          built_alone, escape_line(arena, path_name(module)));
    }
    return NULL;
}

/* A project's manifest lies a few folders above its sources. */
static const char *hint_at_project(struct arena *arena, const struct source_set *set,
                                   const char *messages)
{
    const char *manifest = NULL;
    if (strstr(messages, "error[E0432]") || strstr(messages, "error[E0433]") ||
        strstr(messages, "error[E0463]"))
        manifest = "Cargo.toml";
    if (strstr(messages, "cannot find package")) manifest = "go.mod";
    const char *folder = path_absolute(arena, set->source->path);
    for (int depth = 0; manifest && depth < MAX_CRATE_DEPTH; depth++) {
        folder = path_folder(arena, folder);
        if (!path_is_file(path_join(arena, folder, manifest))) continue;
        return str_format(arena,
                          "%s, and %s is not read; paste in what it imports from there, or build "
                          "it yourself and judge the executable",
                          built_alone, manifest);
    }
    return NULL;
}

static const char *hint_for_folder(struct arena *arena, const char *folder)
{
    if (!path_is_file(path_join(arena, folder, "problem.yaml"))) return NULL;
    return "this folder is a problem, and all its sources were built as one program; name one "
           "solution, or use `judge verify`";
}

static const char *hint_for_file(struct arena *arena, const struct source_set *set,
                                 const char *messages)
{
    if (!set->language->suffixes) return NULL;
    const char *hint = set->language->is_like_c ? hint_at_grader(arena, set, messages)
                                                : hint_at_module(arena, set, messages);
    return hint ? hint : hint_at_project(arena, set, messages);
}

const char *rejection_add_hint(struct arena *arena, const struct source_set *set,
                               const char *messages)
{
    const char *path = set->source->path;
    const char *hint =
        path_is_folder(path) ? hint_for_folder(arena, path) : hint_for_file(arena, set, messages);
    return hint ? str_format(arena, "hint: %s\n%s", hint, messages) : messages;
}
