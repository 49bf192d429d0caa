/* Splits a source into tokens, and looks among them for `main`, for imports and for its shape. */
#include "package/class/source_tokens.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/path.h"
#include "base/units.h"
#include "lang/language.h"
#include "package/common/listing.h"

#include <ctype.h>
#include <string.h>

/* Beyond these, names are no longer told apart, which keeps a generated source cheap. */
enum { MAX_NAMES = 1000 };

static const char keywords[] =
    "and break case catch char class const continue def do double elif else enum except float for "
    "if import in int long new not or return short sizeof static struct switch try unsigned void "
    "while";

static bool has_suffix(const char *path, const char *suffixes)
{
    const char *suffix = path_suffix(path);
    return *suffix && word_is_among(suffix, strlen(suffix), suffixes);
}

static bool is_word_byte(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || (byte & 0x80);
}

static size_t length_through(const char *at, size_t opening, const char *closing)
{
    const char *end = strstr(at + opening, closing);
    return end ? (size_t)(end - at) + strlen(closing) : strlen(at);
}

/* Python's long strings are nearly always comments. */
static size_t comment_length(const char *at, bool is_script)
{
    if (is_script && str_starts_with(at, "\"\"\"")) return length_through(at, 3, "\"\"\"");
    if (is_script && str_starts_with(at, "'''")) return length_through(at, 3, "'''");
    if (is_script) return *at == '#' ? strcspn(at, "\r\n") : 0;
    if (str_starts_with(at, "/*")) return length_through(at, 2, "*/");
    return str_starts_with(at, "//") ? strcspn(at, "\r\n") : 0;
}

static size_t token_length(const char *at)
{
    size_t length = 1;
    if (is_word_byte(*at)) {
        while (is_word_byte(at[length])) length++;
        return length;
    }
    if (*at != '"' && *at != '\'') return 1;
    while (at[length] && at[length] != *at && at[length] != '\n')
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return length + (at[length] == *at);
}

struct strings source_tokens(struct arena *arena, const char *path)
{
    struct strings tokens = {0};
    bool is_script = has_suffix(path, ".py .py2 .py3 .sh .bash .rb") || !*path_suffix(path);
    const char *at = bytes_skip_bom(file_read_head(arena, path, MIB)).data;
    while (*at) {
        size_t length = isspace((unsigned char)*at) ? 1 : comment_length(at, is_script);
        if (!length) {
            length = token_length(at);
            strings_push(arena, &tokens, str_copy_bytes(arena, at, length));
        }
        at += length;
    }
    return tokens;
}

bool source_can_start(const char *path, struct strings tokens)
{
    bool needs_main = language_is_c_source(path) || has_suffix(path, ".java .kt .go .rs");
    if (!needs_main) return true;
    for (size_t i = 0; i + 1 < tokens.count; i++)
        if (str_equal(tokens.items[i], "main") && *tokens.items[i + 1] == '(') return true;
    return false;
}

/* "../include/stack.h" names stack.h, and './stack' names stack.js. */
static bool quotes_name(const char *token, const char *name)
{
    if (*token != '"' && *token != '\'') return false;
    const char *last = strrchr(token, '/') ? strrchr(token, '/') + 1 : token + 1;
    return str_starts_with(last, name) && last[strlen(name)] == *token;
}

/* As in `#include <stack.h>`, where the tokens are stack . h */
static bool spells_name(struct strings tokens, size_t at, const char *stem, const char *suffix)
{
    if (at + 2 >= tokens.count || !*suffix || !str_equal(tokens.items[at], stem)) return false;
    return *tokens.items[at + 1] == '.' && str_equal(tokens.items[at + 2], suffix + 1);
}

/* `import a`, `from a`, `import b, a`, `import b.a` or `mod a` */
static bool is_imported(struct strings tokens, size_t at)
{
    while (at >= 2 && strchr(".,", *tokens.items[at - 1])) at -= 2;
    const char *before = at ? tokens.items[at - 1] : "";
    return *before && word_is_among(before, strlen(before), "import from mod uses");
}

bool source_uses(const char *path, struct strings tokens, const char *other_path)
{
    LOCAL_ARENA(arena);
    const char *name = path_name(other_path), *stem = path_stem(&arena, other_path);
    if (str_equal(stem, "__init__")) stem = path_name(path_folder(&arena, other_path));
    for (size_t i = 0; i < tokens.count; i++) {
        const char *token = tokens.items[i];
        if (quotes_name(token, name)) return true;
        if (spells_name(tokens, i, stem, path_suffix(name))) return true;
        if (has_suffix(path, ".js .mjs .cjs") && quotes_name(token, stem)) return true;
        if (!str_equal(token, stem)) continue;
        if (has_suffix(path, ".java .kt") || is_imported(tokens, i)) return true;
    }
    return false;
}

static bool is_name(const char *token)
{
    if (!is_word_byte(*token) || isdigit((unsigned char)*token)) return false;
    return !word_is_among(token, strlen(token), keywords);
}

/* A name counts by the order in which it first appeared. */
uint64_t source_likeness(struct strings tokens)
{
    LOCAL_ARENA(arena);
    struct strings names = {0};
    uint64_t hash = 0;
    LIST_EACH (token, tokens) {
        if (!is_name(*token)) {
            hash = hash_string(hash, *token);
            continue;
        }
        size_t number = 0;
        while (number < names.count && !str_equal(names.items[number], *token)) number++;
        if (number == names.count && number < MAX_NAMES) strings_push(&arena, &names, *token);
        hash = hash_string(hash, str_format(&arena, "name %zu", number));
    }
    return hash;
}
