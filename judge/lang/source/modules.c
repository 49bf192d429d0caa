/* Holds the words of a script's imports against the files beside it. */
#include "lang/source/modules.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/units.h"

#include <string.h>

struct search {
    struct arena *arena;
    const struct language *language;
    struct strings suffixes;
    struct strings files; /* the script first */
};

static void add_file(struct search *search, const char *path)
{
    if (!language_has_file(search->language, path) || !path_is_file(path)) return;
    if (!strings_contain(search->files, path)) strings_push(search->arena, &search->files, path);
}

static void add_module(struct search *search, const char *folder, const char *name)
{
    struct arena *arena = search->arena;
    const char *path = path_join(arena, folder, name);
    LIST_EACH (suffix, search->suffixes) add_file(search, str_format(arena, "%s%s", path, *suffix));

    struct strings below = {0};
    struct error ignored;
    if (path_is_folder(path)) folder_list_files(arena, path, &below, &ignored);
    LIST_EACH (file, below) add_file(search, path_join(arena, path, *file));
}

static bool may_import(const char *line)
{
    line += strspn(line, " \t");
    if (*line == '#') return false;
    if (str_starts_with(line, ". ") || str_starts_with(line, "source ")) return true;
    return strstr(line, "import") || strstr(line, "require") || strstr(line, "} from ");
}

static void add_imports(struct search *search, const char *home, const char *path)
{
    struct arena *arena = search->arena;
    const char *text = str_replace(arena, file_read_head(arena, path, MIB).data, "\\\n", " ");
    struct strings lines = str_split(arena, text, "\r\n");
    LIST_EACH (line, lines) {
        if (!may_import(*line)) continue;
        struct strings words = str_split(arena, *line, " \t.,;:/()'\"`{}=");
        LIST_EACH (word, words) add_module(search, home, *word);
    }
}

struct strings modules_of_script(struct arena *arena, const struct language *language,
                                 const char *path)
{
    struct languages languages;
    struct error ignored;
    /* A row such as "cpython" has no suffixes of its own. */
    if (!language->suffixes && languages_load(&languages, &ignored))
        language = language_of_file(languages, strstr(language->name, "py") ? "main.py" : path);
    if (!language || !language->suffixes) return (struct strings){0};
    struct search search = {arena, language, str_split_words(arena, language->suffixes), {0}};
    const char *script = path_real(arena, path), *home = path_folder(arena, script);
    strings_push(arena, &search.files, script);
    for (size_t i = 0; i < search.files.count; i++)
        add_imports(&search, home, search.files.items[i]);
    return (struct strings){search.files.items + 1, search.files.count - 1, 0};
}
