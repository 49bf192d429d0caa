/* The table of pitfalls, and the search for them. */
#include "lang/bundle/pitfall.h"

#include <regex.h>

#define SITE_BIT(site) (1U << (site))
#define WORD "(^|[^[:alnum:]_.])"

static const char opens_file[] = "it opens a file, but the judge uses stdin and stdout";

static const struct pitfall {
    const char *languages;
    const char *pattern; /* an extended regular expression */
    const char *unless;  /* another, a match of which anywhere excuses; or NULL */
    unsigned sites;      /* 0 for all */
    bool is_about_files;
    const char *advice;
} pitfalls[] = {
    {"c cpp", WORD "freopen *\\(", .is_about_files = true,
     .advice = "freopen is left in, but the judge uses stdin and stdout; remove it, or put it "
               "under #ifdef LOCAL"},
    {"c cpp", WORD "fopen *\\( *\"|fstream +[[:alnum:]_]+ *[({] *\"", .is_about_files = true,
     .advice = opens_file},
    {"python", "^([^#]*[^#[:alnum:]_.])?open *\\( *[\"']", .is_about_files = true,
     .advice = opens_file},
    {"java", "new File(Reader|Writer|InputStream|OutputStream)? *\\( *\"", .is_about_files = true,
     .advice = opens_file},
    {"c cpp", WORD "system *\\( *\"",
     .advice = "judges forbid system(), system(\"pause\") included; remove it"},
    {"c cpp", "%I64[dux]", .sites = ~SITE_BIT(SITE_CODEFORCES),
     .advice = "%I64d works only on Windows; use %lld"},
    {"c cpp", "^# *define +_GLIBCXX_DEBUG",
     .advice = "_GLIBCXX_DEBUG makes containers many times slower; put it under #ifdef LOCAL"},
    {"cpp", "^(std::)?cerr *<<",
     .advice = "debug output is left in, and its time counts; put it under #ifdef LOCAL"},
    {"c cpp", WORD "(std::)?(rand|random_shuffle) *\\(", .sites = SITE_BIT(SITE_CODEFORCES),
     .advice = "on Windows, where Codeforces judges, rand() stops at 32767; use mt19937"},
    {"c cpp", "%l[du]", .sites = SITE_BIT(SITE_CODEFORCES),
     .advice = "on Windows, where Codeforces judges, long has 32 bits; use long long and %lld"},
    {"java", "^package ", .advice = "judges look for the class outside any package; remove this"},
    {"java", "void +main *\\(", "class +Main([^[:alnum:]_]|$)",
     .sites = SITE_BIT(SITE_LUOGU) | SITE_BIT(SITE_ATCODER),
     .advice = "this judge runs the class Main, and there is none; rename the class"},
};

static const struct code_line *first_match(struct code_lines lines, const char *pattern)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0) die("a pitfall is malformed");
    const struct code_line *found = NULL;
    LIST_EACH (line, lines) {
        if (line->is_conditional || regexec(&compiled, line->code, 0, NULL, 0) != 0) continue;
        found = line;
        break;
    }
    regfree(&compiled);
    return found;
}

static bool applies(struct arena *arena, const struct pitfall *row, const char *language,
                    struct destination destination)
{
    if (row->sites && !(row->sites & SITE_BIT(destination.site))) return false;
    if (row->is_about_files && destination.uses_files) return false;
    return strings_contain(str_split(arena, row->languages, " "), language);
}

struct strings pitfalls_find(struct arena *arena, struct code_lines lines, const char *language,
                             struct destination destination)
{
    struct strings found = {0};
    for (const struct pitfall *row = pitfalls; row < pitfalls + COUNT_OF(pitfalls); row++) {
        if (!applies(arena, row, language, destination)) continue;
        if (row->unless && first_match(lines, row->unless)) continue;
        const struct code_line *line = first_match(lines, row->pattern);
        if (line)
            strings_push(arena, &found,
                         str_format(arena, "%s:%d: %s", line->path, line->number, row->advice));
    }
    return found;
}
