/* Names the levels of feedback, and finds a group's by its name. */
#include "model/feedback.h"

#include "base/path.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

const char *const feedback_names[] = {"full", "verdict", "none", NULL};

static bool ends_word(const char *rest)
{
    struct strings endings = STRINGS("s", "test", "case");
    LIST_EACH (ending, endings)
        if (str_starts_with(rest, *ending)) return true;
    return !islower((unsigned char)*rest);
}

/* "secret" is a word of secret_1, mySecrets and secrettests, but not of secretary. */
static bool has_word(const char *name, const char *word)
{
    for (const char *at = name; (at = strcasestr(at, word)); at++) {
        bool starts = at == name || !isalpha((unsigned char)at[-1]) || isupper((unsigned char)*at);
        if (starts && ends_word(at + strlen(word))) return true;
    }
    return false;
}

enum feedback feedback_of_name(const char *group)
{
    bool is_closed =
        has_word(group, "hidden") || has_word(group, "secret") || has_word(group, "private");
    return is_closed ? FEEDBACK_VERDICT : FEEDBACK_FULL;
}

enum feedback feedback_of_case_name(const char *name)
{
    LOCAL_ARENA(arena);
    return feedback_of_name(path_folder(&arena, name));
}
