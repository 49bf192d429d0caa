/* Chooses a language by name, suffix, #! line and imports, and says what it chose. */
#include "lang/source/choice.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "lang/source/executable.h"

#include <stdlib.h>
#include <string.h>

static size_t count_files(const struct language *language, const struct source_set *set)
{
    size_t count = 0;
    LIST_EACH (file, set->files) count += language_has_file(language, file->name);
    return count;
}

const struct language *choice_by_suffix(struct languages languages, const struct source_set *set)
{
    const struct language *best = NULL;
    LIST_EACH (language, languages)
        if (count_files(language, set) > (best ? count_files(best, set) : 0)) best = language;
    return best;
}

static void note_other_languages(struct arena *arena, struct languages languages,
                                 struct source_set *set)
{
    LIST_EACH (file, set->files) {
        if (!language_of_file(languages, file->name)) continue;
        if (language_has_file(set->language, file->name)) continue;
        strings_push(arena, &set->choices,
                     str_format(arena, "it was built as %s, without %s; --language names another",
                                set->language->name, escape_line(arena, file->name)));
        return;
    }
}

/* The program that a file's #! line names, or "". */
static const char *interpreter_asked_by(struct arena *arena, const char *path)
{
    struct strings words = executable_inspect(arena, path).interpreter;
    return words.count ? words.items[0] : "";
}

static bool asks_for(struct arena *arena, const struct source_set *set, const char *prefix)
{
    LIST_EACH (file, set->files) {
        if (!language_has_file(set->language, file->name)) continue;
        if (str_starts_with(path_name(interpreter_asked_by(arena, file->origin)), prefix))
            return true;
    }
    return false;
}

static bool asks_for_python2(const struct source_set *set)
{
    LIST_EACH (file, set->files) {
        if (!language_has_file(set->language, file->name)) continue;
        if (language_python2_is_asked_by(file->origin)) return true;
    }
    return false;
}

static const char *first_mentioned(struct arena *arena, const struct source_set *set,
                                   const char *words)
{
    struct strings wanted = str_split_words(arena, words);
    LIST_EACH (file, set->files) {
        const char *text = file_read_head(arena, file->origin, MIB).data;
        LIST_EACH (word, wanted)
            if (strstr(text, *word)) return *word;
    }
    return NULL;
}

/* Its packages are for its own `python3`. */
static bool is_in_virtual_environment(void)
{
    const char *conda = getenv("CONDA_DEFAULT_ENV");
    return getenv("VIRTUAL_ENV") || (conda && !str_equal(conda, "base"));
}

/* Why the row that stands `instead` is taken, or NULL if it is not. */
static const char *reason_for_other_row(struct arena *arena, const struct source_set *set,
                                        bool is_trusted)
{
    if (!set->language->instead || asks_for(arena, set, "pypy")) return NULL;
    if (is_trusted) return "it is one of the problem's tools";
    if (is_in_virtual_environment()) return "a virtual environment is active";
    if (set->source->has_little_memory) return "the memory limit is too low for PyPy";
    const char *word = first_mentioned(arena, set, set->language->instead_for);
    return word ? str_format(arena, "it mentions %s", word) : NULL;
}

const struct language *choice_by_name_or_suffix(struct languages languages,
                                                const struct source_set *set)
{
    const char *named = set->source->language;
    return named ? language_named(languages, named) : choice_by_suffix(languages, set);
}

void choice_of_language(struct arena *arena, struct languages languages, bool is_trusted,
                        struct source_set *set)
{
    const char *named = set->source->language;
    set->language = choice_by_name_or_suffix(languages, set);
    if (!set->language) return;
    if (!named) note_other_languages(arena, languages, set);

    bool may_be_python2 = !named && str_equal(set->language->name, "python");
    if (may_be_python2 && asks_for_python2(set)) {
        set->language = language_named(languages, "python2");
        strings_push(arena, &set->choices, "it ran under Python 2, as its #! line asks");
    }
    choice_of_interpreter(arena, languages, is_trusted, set);
}

void choice_of_interpreter(struct arena *arena, struct languages languages, bool is_trusted,
                           struct source_set *set)
{
    const char *reason = reason_for_other_row(arena, set, is_trusted);
    if (!reason) return;
    set->language = language_named(languages, set->language->instead);
    strings_push(
        arena, &set->choices,
        str_format(arena, "it ran under CPython, since %s; --language pypy takes PyPy", reason));
}

static const char *words_for_python(const struct language *language, const char *interpreter)
{
    bool is_pypy = str_starts_with(interpreter, "pypy");
    if (language->instead && is_pypy)
        return "it ran under PyPy, which has an older library and takes more memory; "
               "--language cpython takes python3";
    if (language->instead) return "it ran under CPython, since PyPy is not installed";
    if (is_pypy && str_equal(language->name, "cpython"))
        return "it ran under PyPy, since python3 is not installed";
    return NULL;
}

/* A line such as `#!/usr/bin/env python3` says no more than the suffix does. */
static const char *words_for_first_line(struct arena *arena, const struct source_set *set,
                                        const char *interpreter)
{
    struct strings words = executable_inspect(arena, set->source->path).interpreter;
    if (!words.count) return NULL;
    const char *name = path_name(words.items[0]);
    bool is_plain = str_starts_with(interpreter, name) || str_equal(name, "python3");
    bool is_systems = *words.items[0] != '/' || path_below(words.items[0], "/usr") ||
                      path_below(words.items[0], "/bin");
    if (is_plain && is_systems && words.count == 1) return NULL;
    return str_format(arena, "%s ran it, though its #! line asks for %s", interpreter,
                      escape_line(arena, str_join(arena, words, " ")));
}

struct strings choice_with_interpreter(struct arena *arena, const struct source_set *set,
                                       const char *interpreter)
{
    struct strings choices = {0};
    strings_extend(arena, &choices, set->choices);
    if (!interpreter) return choices;
    struct strings more = STRINGS(words_for_python(set->language, interpreter),
                                  words_for_first_line(arena, set, interpreter));
    LIST_EACH (words, more)
        if (*words) strings_push(arena, &choices, *words);
    return choices;
}
