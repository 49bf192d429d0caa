/* Tells solutions from the programs that help to test them, by their names. */
#include "tasks/test/source_choice.h"

#include "base/folder.h"
#include "base/path.h"
#include "lang/language.h"
#include "lang/source/python_modules.h"

#include <ctype.h>
#include <sys/stat.h>

/* As in gen.py, a_brute.cpp and Checker2.java. */
static const char helper_words[] =
    "gen genr generate generator rand random maker mkdata brute bruteforce bf naive slow stupid "
    "ref reference check checker chk spj interactor interact grader validate validator val stress "
    "duipai template bundle bundled paste combined expander testing";

struct candidate {
    const char *path;
    struct timespec saved;
    bool is_python;
    bool is_module; /* another candidate imports it */
    bool is_script; /* a shell script is more often a tool than a solution */
};

struct candidates {
    struct candidate *items;
    size_t count, capacity;
};

static bool is_helper(struct arena *arena, const char *name)
{
    char *stem = str_copy(arena, path_stem(arena, name));
    for (char *letter = stem; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    struct strings helpers = str_split(arena, helper_words, " ");
    struct strings words = str_split(arena, stem, "_-. 0123456789");
    LIST_EACH (word, words)
        if (strings_contain(helpers, *word)) return true;
    return false;
}

static struct candidates candidates_in(struct arena *arena, struct languages languages,
                                       const char *folder)
{
    struct candidates found = {0};
    struct strings names;
    struct error ignored;
    if (!folder_list(arena, folder, &names, &ignored)) return found;
    LIST_EACH (name, names) {
        const struct language *language = language_of_file(languages, *name);
        if (!language || **name == '.' || is_helper(arena, *name)) continue;
        const char *path = path_join(arena, folder, *name);
        struct stat status;
        if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) continue;
        LIST_PUSH(arena, &found,
                  (struct candidate){path, status.st_mtim, language_is_python(language),
                                     .is_script = language->runs_other_programs});
    }
    return found;
}

static void mark_modules(struct arena *arena, struct candidates candidates)
{
    LIST_EACH (importer, candidates) {
        struct python_modules modules;
        struct error ignored;
        if (!importer->is_python) continue;
        python_modules_find(arena, importer->path, &modules, &ignored);
        LIST_EACH (other, candidates)
            other->is_module |= strings_contain(modules.files, path_name(other->path));
    }
}

static int compare_likeliest_first(const void *a, const void *b)
{
    const struct candidate *x = a, *y = b;
    if (x->is_script != y->is_script) return x->is_script ? 1 : -1;
    if (x->is_module != y->is_module) return x->is_module ? 1 : -1;
    if (x->saved.tv_sec != y->saved.tv_sec) return x->saved.tv_sec < y->saved.tv_sec ? 1 : -1;
    return (x->saved.tv_nsec < y->saved.tv_nsec) - (x->saved.tv_nsec > y->saved.tv_nsec);
}

bool source_choose(struct arena *arena, struct strings *operands, struct error *error)
{
    if (operands->count) return true;
    struct languages languages;
    if (!languages_load(&languages, error)) return false;
    struct candidates found = candidates_in(arena, languages, ".");
    if (!found.count) found = candidates_in(arena, languages, "solutions");
    if (!found.count)
        return FAIL(error, "expected SOURCE, as this folder holds no solution to take; a file "
                           "named like gen.py, brute.cpp or checker.cpp is taken only if named");

    mark_modules(arena, found);
    LIST_SORT(&found, compare_likeliest_first);
    const struct candidate *best = found.items;
    if (found.count > 1 && compare_likeliest_first(best, best + 1) == 0)
        return FAIL(error, "expected SOURCE, as %s and %s were saved at the same time",
                    best[0].path, best[1].path);
    notice("taking %s, %s", best->path,
           found.count > 1 ? "the solution that was saved last" : "the only solution here");
    strings_push(arena, operands, best->path);
    return true;
}
