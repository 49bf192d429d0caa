/* Drops comments and blank lines, but for notices that must stay with the code. */
#include "lang/bundle/strip.h"

#include "base/file.h"

#include <ctype.h>
#include <string.h>

static bool is_notice(const char *comment, const char *end)
{
    struct strings words = STRINGS("copyright", "license", "licence", "\xc2\xa9");
    for (const char *at = comment; at < end; at++)
        LIST_EACH (word, words)
            if (strncasecmp(at, *word, strlen(*word)) == 0) return true;
    return false;
}

static bool holds_notice(struct arena *arena, const struct code_line *line)
{
    for (const char *at = line->raw.data; *at && *at != '\n';) {
        const char *end = lines_token_end(arena, at);
        if (lines_is_comment(at) && is_notice(at, end)) return true;
        at = end;
    }
    return false;
}

static bool is_only_comment(const struct code_line *line)
{
    return !*line->code && memchr(line->raw.data, '/', line->raw.length);
}

static int count_newlines(const char *start, const char *end)
{
    int count = 0;
    for (const char *at = start; at < end; at++) count += *at == '\n';
    return count;
}

/* The slashes of <a//b.h> open no comment. */
static bool has_open_header_name(const struct code_line *line)
{
    const char *opener = strrchr(line->code, '<');
    return opener && !strchr(opener, '>') && *line->directive && strstr(line->code, "include");
}

static struct code_line without_comments(struct arena *arena, const struct code_line *line)
{
    struct code_line stripped = *line;
    struct text text = {.arena = arena};
    size_t code_length = 0;
    for (const char *at = line->raw.data; *at && *at != '\n';) {
        const char *end = lines_token_end(arena, at);
        bool is_comment = lines_is_comment(at), is_splice = *at == '\\' && end[-1] == '\n';
        bool is_code = !is_comment && !is_splice && !isspace((unsigned char)*at);
        int newlines = count_newlines(at, end);
        if (!is_code && !code_length) {
            stripped.number += newlines;
        } else if (is_comment) {
            text_add(&text, " ");
            for (int i = 0; i < newlines; i++) text_add(&text, "\\\n");
        } else {
            text_add_bytes(&text, at, (size_t)(end - at));
        }
        if (is_code) code_length = text.length;
        at = end;
    }
    const char *code = str_copy_bytes(arena, text_string(&text), code_length);
    /* A stray backslash would come to stand last, and join the next line to this one. */
    if (str_ends_with(code, "\\") || str_ends_with(code, "\n")) return *line;
    stripped.raw = bytes_of(str_format(arena, "%s\n", code));
    return stripped;
}

/* Adds the run of comments that starts at `first` if it is a notice, and returns where it ends. */
static size_t add_comments(struct arena *arena, struct code_lines lines, size_t first,
                           struct code_lines *kept)
{
    bool stays = false;
    size_t end = first;
    for (; end < lines.count && is_only_comment(&lines.items[end]); end++)
        stays |= holds_notice(arena, &lines.items[end]);
    for (size_t i = first; stays && i < end; i++) LIST_PUSH(arena, kept, lines.items[i]);
    return end;
}

struct code_lines strip_lines(struct arena *arena, struct code_lines lines)
{
    struct code_lines kept = {0};
    for (size_t i = 0; i < lines.count;) {
        const struct code_line *line = &lines.items[i];
        if (is_only_comment(line)) {
            i = add_comments(arena, lines, i, &kept);
            continue;
        }
        i++;
        if (!*line->code) continue;
        bool stays_whole = holds_notice(arena, line) || has_open_header_name(line);
        struct code_line shorter = stays_whole ? *line : without_comments(arena, line);
        LIST_PUSH(arena, &kept, shorter);
    }
    return kept;
}
