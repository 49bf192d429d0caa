/* Lists a student's files, and sorts them by their names. */
#include "package/class/student_files.h"

#include "base/folder.h"
#include "base/path.h"
#include "lang/language.h"
#include "package/common/listing.h"

#include <string.h>
#include <strings.h>

static bool is_among(const char *word, const char *words)
{
    return *word && word_is_among(word, strlen(word), words);
}

static bool is_left_behind(const char *name)
{
    return listing_is_clutter(name) ||
           is_among(name, "venv site-packages node_modules CMakeFiles") ||
           str_starts_with(name, "cmake-build-") || str_starts_with(name, "tempCodeRunnerFile");
}

/* A virtual environment of Python may have any name. */
static bool is_in_environment(const char *file, struct strings environments)
{
    LIST_EACH (folder, environments)
        if (path_below(file, *folder)) return true;
    return false;
}

bool student_files_list(struct arena *arena, const char *folder, struct strings *files,
                        struct error *error)
{
    struct folder_walk walk = {folder, WALK_WHOLE, is_left_behind};
    struct strings all = {0}, environments = {0};
    if (!folder_add_files(arena, &walk, ".", &all, error)) return false;
    LIST_EACH (file, all)
        if (str_ends_with(*file, "/pyvenv.cfg"))
            strings_push(arena, &environments, path_folder(arena, *file));
    LIST_EACH (file, all)
        if (!is_in_environment(*file, environments)) strings_push(arena, files, *file);
    return true;
}

bool student_file_is_source(const char *path)
{
    struct languages languages;
    struct error ignored;
    if (!languages_load(&languages, &ignored)) return false;
    return language_of_file(languages, path) != NULL;
}

bool student_file_is_header(const char *path)
{
    return is_among(path_suffix(path), ".h .hh .hpp .hxx");
}

bool student_file_is_document(const char *path)
{
    return strncasecmp(path_name(path), "readme", strlen("readme")) == 0 ||
           is_among(path_suffix(path), ".md .pdf .doc .docx .odt .rtf .html .png .jpg .jpeg");
}

bool student_file_is_makefile(const char *path)
{
    return is_among(path_name(path), "Makefile GNUmakefile CMakeLists.txt");
}

bool student_file_is_test(const char *path)
{
    LOCAL_ARENA(arena);
    const char *stem = path_stem(&arena, path);
    struct strings words = str_split(&arena, path_folder(&arena, path), "/");
    strings_extend(&arena, &words, str_split(&arena, stem, "_-. 0123456789"));
    LIST_EACH (word, words)
        if (is_among(*word, "test tests unittest unittests")) return true;
    bool starts_so = strncasecmp(stem, "test", strlen("test")) == 0;
    return starts_so || str_ends_with(stem, "Test") || str_ends_with(stem, "Tests");
}
