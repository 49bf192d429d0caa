/* What an olympiad hands out: a grader beside a source that has no `main`. */
#include "package/loose/loose.h"

#include "base/file.h"
#include "base/path.h"
#include "lang/language.h"

#include <string.h>

enum { SEARCHED_BYTES = 1024 * 1024 };

static const char *text_of(struct arena *arena, const char *path)
{
    return file_read_head(arena, path, SEARCHED_BYTES).data;
}

/* Python and Pascal have no `main`, so there the grader must name the source. */
static bool calls_source(struct arena *arena, const char *grader, const char *source)
{
    const char *code = text_of(arena, grader), *suffix = path_suffix(source);
    if (!strings_contain(STRINGS(".py", ".pas"), suffix))
        return language_defines_main(code) && !language_defines_main(text_of(arena, source));
    struct strings lines = str_split(arena, code, "\n");
    LIST_EACH (line, lines) {
        struct strings words = str_split(arena, *line, " \t\r,;");
        if (!words.count || !strings_contain(words, path_stem(arena, source))) continue;
        if (word_is_among(words.items[0], strlen(words.items[0]), "import from uses")) return true;
    }
    return false;
}

static const char *grader_in(struct arena *arena, const char *folder, const char *source)
{
    struct strings stems = str_split_words(arena, language_grader_stems);
    struct strings suffixes = {0};
    strings_push(arena, &suffixes, path_suffix(source));
    if (language_is_c_source(source) && !str_ends_with(source, ".c"))
        strings_extend(arena, &suffixes, STRINGS(".cpp", ".c"));
    LIST_EACH (suffix, suffixes) {
        LIST_EACH (stem, stems) {
            const char *path = path_join(arena, folder, str_format(arena, "%s%s", *stem, *suffix));
            if (!path_is_file(path) || path_is_same(path, source)) continue;
            if (calls_source(arena, path, source)) return path;
        }
    }
    return NULL;
}

void loose_add_grader(struct arena *arena, struct problem *problem, const char *source)
{
    if (!language_is_known_source(source)) return;
    const char *grader = grader_in(arena, path_folder(arena, source), source);
    if (!grader && problem->folder) grader = grader_in(arena, problem->folder, source);
    if (!grader) return;

    struct graders *graders = &problem->rules.solution_additions.graders;
    strings_push(arena, &graders->files, grader);
    graders->module = path_stem(arena, source);
    graders->are_optional = language_is_c_source(source); /* a brute force may have a `main` */
    diagnostics_notice(&problem->diagnostics, "taking %s as the grader that calls %s", grader,
                       path_name(source));
}
