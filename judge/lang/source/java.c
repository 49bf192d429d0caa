/* Scans Java's tokens for the public class and the class with `main`. */
#include "lang/source/java.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NESTING = 64 };

static bool is_word_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || (unsigned char)byte > 127;
}

static const char *skip_until(const char *at, const char *end, bool has_escapes)
{
    while (*at && !str_starts_with(at, end)) {
        bool is_escape = has_escapes && *at == '\\' && at[1];
        at += is_escape ? 2 : 1;
    }
    return *at ? at + strlen(end) : at;
}

/* Words and single marks, with no comments or literals. */
static struct strings tokens_of(struct arena *arena, const char *at)
{
    struct strings tokens = {0};
    while (*at) {
        size_t length = 0;
        while (is_word_byte(at[length]) || (length && at[length] == '.')) length++;
        if (str_starts_with(at, "//")) {
            at = skip_until(at, "\n", false);
        } else if (str_starts_with(at, "/*")) {
            at = skip_until(at + 2, "*/", false);
        } else if (str_starts_with(at, "\"\"\"")) {
            at = skip_until(at + 3, "\"\"\"", true);
        } else if (*at == '"' || *at == '\'') {
            at = skip_until(at + 1, *at == '"' ? "\"" : "'", true);
        } else {
            if (!isspace((unsigned char)*at))
                strings_push(arena, &tokens, str_copy_bytes(arena, at, length ? length : 1));
            at += length ? length : 1;
        }
    }
    return tokens;
}

struct scan {
    struct arena *arena;
    const char *package;
    const char *owners[MAX_NESTING]; /* the class that each open brace is the body of, or NULL */
    size_t depth;
    const char *declared; /* the class whose body comes next */
    bool is_public;
    struct java_classes found;
};

static const char *current_owner(const struct scan *scan)
{
    return scan->depth && scan->depth <= MAX_NESTING ? scan->owners[scan->depth - 1] : NULL;
}

static void declare(struct scan *scan, const char *name)
{
    if (!scan->depth && scan->is_public) scan->found.public_class = name;
    if (!scan->depth) scan->declared = str_format(scan->arena, "%s%s", scan->package, name);
    if (current_owner(scan))
        scan->declared = str_format(scan->arena, "%s$%s", current_owner(scan), name);
}

static void take_token(struct scan *scan, const char *token, const char *next)
{
    bool is_keyword = strings_contain(STRINGS("class", "interface", "enum", "record"), token);
    if (is_keyword && is_word_byte(*next)) declare(scan, next);
    bool is_package = str_equal(token, "package") && !scan->found.mains.count;
    if (is_package) scan->package = str_format(scan->arena, "%s.", next);
    if (str_equal(token, "public")) scan->is_public = true;
    if (*token == '{') {
        if (scan->depth < MAX_NESTING) scan->owners[scan->depth] = scan->declared;
        scan->depth++;
    }
    if (*token == '}' && scan->depth) scan->depth--;
    if (strchr("{};", *token)) {
        scan->declared = NULL;
        scan->is_public = false;
    }

    const char *owner = current_owner(scan);
    if (!owner || !str_equal(token, "void") || !str_equal(next, "main")) return;
    if (!strings_contain(scan->found.mains, owner))
        strings_push(scan->arena, &scan->found.mains, owner);
}

static const char *choose_main(const struct scan *scan, const char *file_stem)
{
    struct strings mains = scan->found.mains;
    struct strings preferred = STRINGS(scan->found.public_class, file_stem, "Main");
    LIST_EACH (name, preferred)
        LIST_EACH (class, mains)
            if (str_equal(*class + strlen(scan->package), *name)) return *class;
    return mains.count ? mains.items[0] : NULL;
}

struct java_classes java_find_classes(struct arena *arena, const char *source,
                                      const char *file_stem)
{
    struct scan scan = {.arena = arena, .package = ""};
    struct strings tokens = tokens_of(arena, source);
    for (size_t i = 0; i + 1 < tokens.count; i++)
        take_token(&scan, tokens.items[i], tokens.items[i + 1]);
    scan.found.main_class = choose_main(&scan, file_stem);
    return scan.found;
}
