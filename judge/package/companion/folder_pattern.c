/* Takes short names from a problem's titles and address, and fills them into a pattern. */
#include "package/companion/folder_pattern.h"

#include "base/address.h"
#include "base/escape.h"
#include "model/substitution.h"

#include <ctype.h>
#include <string.h>

enum { MAX_FOLDER_NAME_BYTES = 80, MAX_LETTER_BYTES = 8 };

/* Letters of any script and digits, with single dashes between: "A. Two Sums" is "a-two-sums". */
static const char *folder_name(struct arena *arena, const char *title, const char *fallback)
{
    char *name = str_copy_bytes(arena, title, utf8_prefix_length(title, MAX_FOLDER_NAME_BYTES));
    for (unsigned char *byte = (unsigned char *)name; *byte; byte++)
        if (*byte < 0x80) *byte = isalnum(*byte) ? (unsigned char)tolower(*byte) : ' ';
    struct strings words = str_split(arena, name, " ");
    return words.count ? str_join(arena, words, "-") : fallback;
}

/* As in /contest/1676/problem/H2, /contests/abc300/tasks/abc300_a and /problemset/problem/4/A. */
static const char *contest_id(struct arena *arena, const char *url)
{
    struct strings steps = address_steps(arena, url);
    for (size_t i = 0; i + 1 < steps.count; i++)
        if (strings_contain(STRINGS("contest", "contests", "gym"), steps.items[i]))
            return steps.items[i + 1];
    bool is_archived = steps.count == 4 && str_equal(steps.items[0], "problemset");
    return is_archived ? steps.items[2] : "";
}

/* Of what opens "H2. Crossings", "A - Sum" or "P1001 Sum"; 0 for "A Long Walk". */
static size_t letter_length(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length])) length++;
    if (!length || length > MAX_LETTER_BYTES) return 0;
    const char *rest = name + length;
    if (str_starts_with(rest, ". ") || str_starts_with(rest, " - ")) return length;
    bool is_numbered = isalpha((unsigned char)*name) && isdigit((unsigned char)rest[-1]);
    return is_numbered && *rest == ' ' ? length : 0;
}

const char *folder_pattern_fill(struct arena *arena, const char *pattern,
                                const struct companion_problem *problem)
{
    const char *contest = folder_name(arena, problem->group, "contest");
    const char *name = folder_name(arena, problem->name, "problem");
    size_t length = letter_length(problem->name);
    const struct substitution fields[] = {
        {"{site}", folder_name(arena, address_site(arena, problem->url), "site")},
        {"{contest}", contest},
        {"{contest_id}", folder_name(arena, contest_id(arena, problem->url), contest)},
        {"{name}", name},
        {"{letter}", folder_name(arena, str_copy_bytes(arena, problem->name, length), name)},
        {"{title}", folder_name(arena, problem->name + length, name)},
    };
    const char *filled = substitution_fill(arena, pattern, fields, COUNT_OF(fields));
    return str_join(arena, str_split(arena, filled, "/"), "/");
}

bool folder_pattern_check(const char *pattern, struct error *error)
{
    LOCAL_ARENA(arena);
    const struct companion_problem blank = {.name = "", .group = "", .url = ""};
    const char *filled = folder_pattern_fill(&arena, pattern, &blank);
    if (strpbrk(filled, "{}"))
        return FAIL(error,
                    "the pattern \"%s\" has an unknown field; the fields are {site}, {contest}, "
                    "{contest_id}, {name}, {letter} and {title}",
                    pattern);
    struct strings steps = str_split(&arena, filled, "/");
    bool has_dots = strings_contain(steps, "..") || strings_contain(steps, ".");
    if (steps.count && !has_dots && !strchr("/~", *pattern)) return true;
    return FAIL(
        error,
        "the pattern \"%s\" must name a folder below FOLDER, as {site}/{contest_id}/{letter} does",
        pattern);
}
