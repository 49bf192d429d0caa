/* Builds, compares and splits strings. */
#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Returns the end of the text, with room after it for `more` bytes and a NUL. */
static char *make_room(struct text *text, size_t more)
{
    size_t needed = text->length + more + 1;
    if (!text->data || needed > text->capacity) {
        text->capacity = needed + text->length;
        char *larger = NEW_ARRAY(text->arena, char, text->capacity);
        text->data = text->data ? memcpy(larger, text->data, text->length) : larger;
    }
    return text->data + text->length;
}

void text_add_bytes(struct text *text, const char *data, size_t length)
{
    char *end = make_room(text, length);
    if (length) memcpy(end, data, length);
    end[length] = '\0';
    text->length += length;
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

PRINTF_LIKE_V(2) static void add_formatted(struct text *text, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0) die("a message is too long to format");
    vsnprintf(make_room(text, (size_t)length), (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

void text_printf(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

void text_line(struct text *text, const char *format, ...)
{
    if (text->length) text_add(text, "\n");
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

void text_indent(struct text *text, const char *indent, const char *lines)
{
    while (*lines) {
        int length = (int)strcspn(lines, "\n");
        text_line(text, "%s%.*s", length ? indent : "", length, lines);
        lines += length + (lines[length] == '\n');
    }
}

const char *text_string(const struct text *text)
{
    return text->data ? text->data : "";
}

char *str_copy_bytes(struct arena *arena, const char *data, size_t length)
{
    char *copy = NEW_ARRAY(arena, char, length + 1);
    return length ? memcpy(copy, data, length) : copy;
}

char *str_copy(struct arena *arena, const char *string)
{
    return str_copy_bytes(arena, string, strlen(string));
}

char *str_format(struct arena *arena, const char *format, ...)
{
    struct text text = {.arena = arena};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&text, format, arguments);
    va_end(arguments);
    return text.data;
}

char *str_trim(struct arena *arena, const char *string)
{
    while (isspace((unsigned char)*string)) string++;
    size_t length = strlen(string);
    while (length && isspace((unsigned char)string[length - 1])) length--;
    return str_copy_bytes(arena, string, length);
}

const char *str_replace(struct arena *arena, const char *string, const char *old, const char *with)
{
    struct text text = {.arena = arena};
    while (*old) {
        const char *found = strstr(string, old);
        if (!found) break;
        text_add_bytes(&text, string, (size_t)(found - string));
        text_add(&text, with);
        string = found + strlen(old);
    }
    text_add(&text, string);
    return text.data;
}

const char *str_join(struct arena *arena, struct strings parts, const char *separator)
{
    struct text text = {.arena = arena};
    LIST_EACH (part, parts) text_printf(&text, "%s%s", part == parts.items ? "" : separator, *part);
    return text_string(&text);
}

bool str_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool str_starts_with(const char *string, const char *prefix)
{
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

bool str_ends_with(const char *string, const char *suffix)
{
    size_t length = strlen(string), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(string + length - suffix_length, suffix) == 0;
}

bool str_contains_any(const char *string, struct strings parts)
{
    LIST_EACH (part, parts)
        if (strstr(string, *part)) return true;
    return false;
}

/* Compares the numbers that both strings start with, and steps past them. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_digits = strspn(*a, "0123456789"), b_digits = strspn(*b, "0123456789");
    if (a_digits != b_digits) return a_digits < b_digits ? -1 : 1;
    int order = memcmp(*a, *b, a_digits);
    *a += a_digits;
    *b += b_digits;
    return order;
}

int str_compare_natural(const char *a, const char *b)
{
    const char *x = a, *y = b;
    int order = 0;
    while (!order && (*x || *y)) {
        bool at_numbers = isdigit((unsigned char)*x) && isdigit((unsigned char)*y);
        order = at_numbers ? compare_numbers(&x, &y) : (unsigned char)*x++ - (unsigned char)*y++;
    }
    return order ? order : strcmp(a, b);
}

struct strings str_split(struct arena *arena, const char *string, const char *separators)
{
    struct strings parts = {0};
    string += strspn(string, separators);
    while (*string) {
        size_t length = strcspn(string, separators);
        strings_push(arena, &parts, str_copy_bytes(arena, string, length));
        string += length;
        string += strspn(string, separators);
    }
    return parts;
}

/* Between double quotes a backslash escapes only itself and the quote; between single, nothing. */
static bool escapes_next(const char *at, char quote)
{
    if (*at != '\\' || !at[1]) return false;
    if (quote == '"') return at[1] == '"' || at[1] == '\\';
    return !quote;
}

/* Reads the word at `at` into `word`, and returns where it ends. */
static const char *read_word(const char *at, struct text *word)
{
    char quote = 0;
    for (; *at && (quote || !isspace((unsigned char)*at)); at++) {
        if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        else if (escapes_next(at, quote))
            text_add_bytes(word, ++at, 1);
        else
            text_add_bytes(word, at, 1);
    }
    return at;
}

struct strings str_split_words(struct arena *arena, const char *command)
{
    struct strings words = {0};
    static const char blanks[] = " \t\r\n\v\f";
    command += strspn(command, blanks);
    while (*command) {
        struct text word = {.arena = arena};
        command = read_word(command, &word);
        strings_push(arena, &words, text_string(&word));
        command += strspn(command, blanks);
    }
    return words;
}

const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}
