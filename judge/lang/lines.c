/* Scans C and C++ for comments, literals and the ends of logical lines. */
#include "lang/lines.h"

#include <ctype.h>
#include <string.h>

enum { MAX_RAW_DELIMITER = 16 };

size_t lines_name_length(const char *text)
{
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') length++;
    return length;
}

/* The length of the backslash and newline at `at`, or 0. GCC allows blanks between the two. */
static size_t splice_length(const char *at)
{
    if (*at != '\\') return 0;
    size_t length = 1 + strspn(at + 1, " \t\r\f\v");
    return at[length] == '\n' ? length + 1 : 0;
}

static const char *past(const char *at, const char *closer)
{
    const char *found = strstr(at, closer);
    return found ? found + strlen(closer) : at + strlen(at);
}

static const char *past_splices(const char *at)
{
    while (splice_length(at)) at += splice_length(at);
    return at;
}

/* Past the two characters, which splices may part, or NULL if they do not stand at `at`. */
static const char *past_pair(const char *at, const char *pair)
{
    if (*at != pair[0]) return NULL;
    at = past_splices(at + 1);
    return *at == pair[1] ? at + 1 : NULL;
}

static const char *end_of_block_comment(const char *at)
{
    while (*at && !past_pair(at, "*/")) at++;
    return *at ? past_pair(at, "*/") : at;
}

static const char *end_of_line_comment(const char *at)
{
    while (*at && *at != '\n') at += splice_length(at) ? splice_length(at) : 1;
    return at;
}

/* A lone quote, as in `#error don't`, reaches only to the end of its line. */
static const char *read_literal(const char *at, struct text *code)
{
    char quote = *at;
    bool is_escaped = false, is_closed = false;
    text_add_bytes(code, at, 1);
    for (at = past_splices(at + 1); *at && *at != '\n' && !is_closed; at = past_splices(at + 1)) {
        text_add_bytes(code, at, 1);
        is_closed = *at == quote && !is_escaped;
        is_escaped = *at == '\\' && !is_escaped;
    }
    return at;
}

/* NULL unless a raw string starts at `at`. */
static const char *end_of_raw_string(const char *at)
{
    if (str_starts_with(at, "u8"))
        at += 2;
    else if (*at == 'u' || *at == 'U' || *at == 'L')
        at++;
    if (!str_starts_with(at, "R\"")) return NULL;
    at += 2;
    size_t length = strcspn(at, "()\\ \t\n");
    if (at[length] != '(' || length > MAX_RAW_DELIMITER) return NULL;
    char closer[MAX_RAW_DELIMITER + 3] = ")";
    memcpy(closer + 1, at, length);
    closer[length + 1] = '"';
    return past(at + length, closer);
}

/* The quotes of 1'000'000 open no literal. */
static const char *end_of_word(const char *at)
{
    const char *end = at + lines_name_length(at);
    while (isdigit((unsigned char)*at) && *end == '\'' && isalnum((unsigned char)end[1]))
        end += 1 + lines_name_length(end + 1);
    return end > at ? end : at + 1;
}

/* Adds what counts of the token at `at` to `code`, and returns where the token ends. */
static const char *read_token(const char *at, struct text *code)
{
    if (splice_length(at)) return at + splice_length(at);
    if (past_pair(at, "//")) return end_of_line_comment(at);
    if (*at == '"' || *at == '\'') return read_literal(at, code);
    const char *comment = past_pair(at, "/*");
    const char *end = comment ? end_of_block_comment(comment) : end_of_raw_string(at);
    if (end) {
        text_add(code, comment ? " " : "\"\"");
        return end;
    }
    if (*at == '\f' || *at == '\v') {
        text_add(code, " ");
        return at + 1;
    }
    end = end_of_word(at);
    text_add_bytes(code, at, (size_t)(end - at));
    return end;
}

const char *lines_token_end(struct arena *arena, const char *at)
{
    struct text unused = {.arena = arena};
    return read_token(at, &unused);
}

bool lines_is_comment(const char *at)
{
    return past_pair(at, "//") || past_pair(at, "/*");
}

static struct code_line read_line(struct arena *arena, const char *start)
{
    struct text code = {.arena = arena};
    const char *at = start;
    while (*at && *at != '\n') at = read_token(at, &code);
    struct code_line line = {.raw = {start, (size_t)(at - start) + (*at == '\n')},
                             .code = str_trim(arena, text_string(&code)),
                             .directive = "",
                             .argument = ""};
    bool is_digraph = str_starts_with(line.code, "%:");
    if (*line.code == '#' || is_digraph) {
        const char *name = line.code + (is_digraph ? 2 : 1);
        name += strspn(name, " \t");
        line.directive = str_copy_bytes(arena, name, lines_name_length(name));
        line.argument = str_trim(arena, name + lines_name_length(name));
    }
    return line;
}

struct code_lines lines_split(struct arena *arena, const char *path, const char *text)
{
    struct code_lines lines = {0};
    for (int number = 1; *text;) {
        struct code_line line = read_line(arena, text);
        line.path = path;
        line.number = number;
        LIST_PUSH(arena, &lines, line);
        for (size_t i = 0; i < line.raw.length; i++) number += *text++ == '\n';
    }
    return lines;
}
