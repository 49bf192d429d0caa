/* The table of the places where statements lie. */
#include "tasks/export/statement.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"

#include <string.h>

#define STATEMENT_MAX_BYTES (8 * MIB)

/* Without their suffix. NAME is a language's name and CODE its code; others are taken as English.
 */
static const char *const places[] = {
    "statement",
    "statement/problem.CODE",
    "problem_statement/problem.CODE",
    "problem_statement/problem",
    "statements/NAME/problem",
    "statements/.pdf/NAME/problem",
    "statement/NAME",
    "statement/statement",
    "testo/NAME",
    "testo/testo",
    "problem",
    "problem_CODE",
    "task",
};

static const struct {
    const char *code, *name;
} languages[] = {
    {"en", "english"}, {"zh", "chinese"},    {"ru", "russian"}, {"it", "italian"},
    {"sv", "swedish"}, {"de", "german"},     {"nl", "dutch"},   {"fr", "french"},
    {"es", "spanish"}, {"pt", "portuguese"}, {"pl", "polish"},  {"ja", "japanese"},
};

const char *statement_language_name(const struct statement *statement)
{
    size_t index = 0;
    while (!str_equal(languages[index].code, statement->language)) index++;
    return languages[index].name;
}

static void try_file(struct arena *arena, const char *stem, const char *suffix, const char **found)
{
    const char *path = str_format(arena, "%s%s", stem, suffix);
    if (!*found && path_is_file(path)) *found = path;
}

static struct statement in_language(struct arena *arena, const char *folder, size_t language)
{
    struct statement found = {.language = languages[language].code};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *place = str_replace(arena, places[i], "CODE", found.language);
        place = str_replace(arena, place, "NAME", languages[language].name);
        if (language && str_equal(place, places[i])) continue;
        const char *stem = path_join(arena, folder, place);
        try_file(arena, stem, ".md", &found.markdown);
        try_file(arena, stem, ".tex", &found.latex);
        try_file(arena, stem, ".pdf", &found.pdf);
    }
    return found;
}

static void look_into(struct arena *arena, const char *path, struct statement *statement)
{
    struct strings kinds = STRINGS(".png", ".jpg", ".jpeg", ".svg", ".pdf", ".eps"), names = {0};
    const char *folder = path_folder(arena, path);
    const char *text = file_read_head(arena, path, STATEMENT_MAX_BYTES).data;
    struct error ignored;
    folder_list(arena, folder, &names, &ignored);
    LIST_EACH (name, names) {
        const char *picture = path_join(arena, folder, *name);
        if (!strings_contain(kinds, path_suffix(*name)) || !path_is_file(picture)) continue;
        if (str_equal(picture, statement->pdf) || !strstr(text, path_stem(arena, *name))) continue;
        if (!strings_contain(statement->pictures, picture))
            strings_push(arena, &statement->pictures, picture);
    }
    if (path != statement->latex) return;
    statement->is_for_polygon = strstr(text, "\\begin{problem}") != NULL;
    statement->is_document = strstr(text, "\\documentclass") != NULL;
}

struct statement statement_find(struct draft *draft)
{
    struct arena *arena = draft->arena;
    const char *folder = path_real(arena, draft->problem->folder);
    if (str_equal(path_name(folder), "testdata")) folder = path_folder(arena, folder);
    struct statement statement = {.language = "en"};
    bool is_found = false;
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        struct statement other = in_language(arena, folder, i);
        if (!other.markdown && !other.latex && !other.pdf) continue;
        if (is_found) draft_lose(draft, "the statement in %s", languages[i].name);
        if (!is_found) statement = other;
        is_found = true;
    }
    if (!is_found) draft_ask(draft, "add a statement, as none was found; statement.md would do");
    if (statement.markdown) look_into(arena, statement.markdown, &statement);
    if (statement.latex) look_into(arena, statement.latex, &statement);
    return statement;
}

static bool statement_read(const struct draft *draft, const char *path, const char **text)
{
    struct bytes contents;
    if (!file_read(draft->arena, path, STATEMENT_MAX_BYTES, &contents, draft->error)) return false;
    if (strlen(contents.data) != contents.length)
        return FAIL(draft->error, "%s: holds NUL bytes; save it as UTF-8", path);
    *text = str_replace(draft->arena, bytes_skip_bom(contents).data, "\r\n", "\n");
    return true;
}

bool statement_read_markdown(const struct draft *draft, const struct statement *statement,
                             const char **text)
{
    if (!statement_read(draft, statement->markdown, text)) return false;
    if (str_starts_with(*text, "# ")) *text += strcspn(*text, "\n");
    *text += strspn(*text, "\n");
    return true;
}

/* Only those that lie beside the statement are taken along. */
static void lose_other_pictures(struct draft *draft, const struct statement *statement)
{
    struct arena *arena = draft->arena;
    const char *folder = path_folder(arena, statement->markdown);
    const char *at = file_read_head(arena, statement->markdown, STATEMENT_MAX_BYTES).data;
    while ((at = strstr(at, "!["))) {
        at += strcspn(at, "]\n");
        if (!str_starts_with(at, "](")) continue;
        const char *address = str_copy_bytes(arena, at + 2, strcspn(at + 2, ") \n"));
        if (strstr(address, "://")) continue;
        if (strings_contain(statement->pictures, path_join(arena, folder, address))) continue;
        draft_lose(draft, "the picture %.80s; name it alone, and put it beside the statement",
                   address);
    }
}

void statement_add_pictures(struct draft *draft, const struct statement *statement,
                            const char *folder)
{
    if (statement->markdown) lose_other_pictures(draft, statement);
    LIST_EACH (picture, statement->pictures)
        draft_copy(draft, path_join(draft->arena, folder, path_name(*picture)), *picture);
}
