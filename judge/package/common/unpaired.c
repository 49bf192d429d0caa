/* Matches inputs with no answer to unused files, by a looser rule than pairing may trust. */
#include "package/common/unpaired.h"

#include "base/file.h"
#include "base/path.h"
#include "lang/language.h"
#include "package/common/listing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct unused_file {
    const char *likeness, *path;
};

struct unused_files {
    struct unused_file *items;
    size_t count, capacity;
};

/* The numbers in the name, so that 01.in is like result1.txt; with none, its stem in small letters.
 */
static const char *likeness_of(struct arena *arena, const char *path)
{
    static const char digits[] = "0123456789";
    struct text numbers = {.arena = arena};
    for (const char *at = strpbrk(path_name(path), digits); at; at = strpbrk(at, digits)) {
        at += strspn(at, "0");
        size_t length = strspn(at, digits);
        text_printf(&numbers, "%.*s/", (int)length, at);
        at += length;
    }
    if (numbers.length) return numbers.data;
    char *stem = str_copy_bytes(arena, path_name(path), strcspn(path_name(path), "."));
    for (char *at = stem; *at; at++) *at = (char)tolower((unsigned char)*at);
    return stem;
}

static bool may_be_answer(const char *path)
{
    static const char other_suffixes[] =
        ".md .tex .pdf .html .png .jpg .svg .yaml .yml .json .xml .h .hpp .o .exe .class .jar .pyc "
        ".zip .gz .desc .hint .log .err .bak .interaction";
    const char *suffix = path_suffix(path);
    return !word_is_among(suffix, strlen(suffix), other_suffixes) &&
           !language_is_known_source(path);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static int compare_likenesses(const void *a, const void *b)
{
    const struct unused_file *x = a, *y = b;
    return strcmp(x->likeness, y->likeness);
}

static bool is_program(const char *folder, const char *file)
{
    LOCAL_ARENA(arena);
    const char *head = file_read_head(&arena, path_join(&arena, folder, file), 4).data;
    return str_starts_with(head, "\177ELF") || str_starts_with(head, "#!");
}

static struct unused_files find_unused(struct arena *arena, struct strings files,
                                       struct strings used)
{
    struct unused_files unused = {0};
    LIST_SORT(&used, compare_paths);
    LIST_EACH (file, files) {
        if (!may_be_answer(*file)) continue;
        if (used.count && bsearch(file, used.items, used.count, sizeof *file, compare_paths))
            continue;
        LIST_PUSH(arena, &unused, (struct unused_file){likeness_of(arena, *file), *file});
    }
    LIST_SORT(&unused, compare_likenesses);
    return unused;
}

void unpaired_warn(struct diagnostics *diagnostics, const char *folder, struct strings inputs,
                   struct strings files, struct strings used)
{
    LOCAL_ARENA(arena);
    struct unused_files unused = find_unused(&arena, files, used);
    if (!unused.count) return;
    LIST_EACH (input, inputs) {
        struct unused_file wanted = {.likeness = likeness_of(&arena, *input)};
        const struct unused_file *found =
            bsearch(&wanted, unused.items, unused.count, sizeof wanted, compare_likenesses);
        if (!found || is_program(folder, found->path)) continue;
        diagnostics_warn(diagnostics, path_join(&arena, folder, *input), 0,
                         "has no answer, and %s is not taken for one; if it is, name such pairs "
                         "X.in and X.ans",
                         path_join(&arena, folder, found->path));
        return;
    }
}
