/* Reads TOML's four kinds of string, and checks the form of its unquoted values. */
#include "base/syntax/toml_scalar.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"
#define HEX_DIGITS DIGITS "abcdefABCDEF"
#define KEY_LETTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-"

bool toml_fail(const struct toml_cursor *cursor, const char *cause)
{
    return FAIL(cursor->error, "%s:%d: this is not valid TOML: %s", cursor->path, cursor->line,
                cause);
}

bool toml_take(struct toml_cursor *cursor, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(cursor->at, word, length) != 0) return false;
    cursor->at += length;
    cursor->line += *word == '\n';
    return true;
}

/* Strings */

static void add_utf8(struct text *text, uint32_t code)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    size_t more = (size_t)(code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (size_t i = more; i > 0; i--, code >>= 6) bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(leads[more] | code);
    text_add_bytes(text, bytes, more + 1);
}

static bool read_code_point(struct toml_cursor *cursor, size_t digits, struct text *text)
{
    char hex[sizeof "0010FFFF"] = "";
    memcpy(hex, cursor->at, strnlen(cursor->at, digits));
    if (strspn(hex, HEX_DIGITS) != digits)
        return toml_fail(cursor, "\\u takes four hex digits, and \\U eight");
    unsigned long code = strtoul(hex, NULL, 16);
    bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
    if (!code || is_surrogate || code > 0x10ffff)
        return toml_fail(cursor, "the escape names no character that text can hold");
    cursor->at += digits;
    add_utf8(text, (uint32_t)code);
    return true;
}

/* After the backslash. */
static bool read_escape(struct toml_cursor *cursor, bool is_multiline, struct text *text)
{
    static const char letters[] = "btnfr\"\\", meanings[] = "\b\t\n\f\r\"\\";
    if (toml_take(cursor, "u")) return read_code_point(cursor, 4, text);
    if (toml_take(cursor, "U")) return read_code_point(cursor, 8, text);
    if (is_multiline && cursor->at[strspn(cursor->at, " \t")] == '\n') {
        do cursor->at += strspn(cursor->at, " \t");
        while (toml_take(cursor, "\n"));
        return true;
    }
    const char *letter = *cursor->at ? strchr(letters, *cursor->at) : NULL;
    if (!letter) return toml_fail(cursor, "unknown escape; write a backslash as \\\\");
    text_add_bytes(text, &meanings[letter - letters], 1);
    cursor->at++;
    return true;
}

static bool read_string(struct toml_cursor *cursor, const char *quotes, const char **string)
{
    struct text text = {.arena = cursor->arena};
    struct toml_cursor start = *cursor;
    bool is_multiline = quotes[1];
    toml_take(cursor, quotes);
    if (is_multiline) toml_take(cursor, "\n");
    while (!toml_take(cursor, quotes)) {
        if (!*cursor->at || (*cursor->at == '\n' && !is_multiline))
            return toml_fail(&start, "the string has no closing quote");
        if (*quotes == '"' && toml_take(cursor, "\\")) {
            if (!read_escape(cursor, is_multiline, &text)) return false;
            continue;
        }
        cursor->line += *cursor->at == '\n';
        text_add_bytes(&text, cursor->at++, 1);
    }
    /* Of up to five quotes, the last three close it. */
    for (int extra = 0; is_multiline && extra < 2 && *cursor->at == *quotes; extra++)
        text_add_bytes(&text, cursor->at++, 1);
    *string = text_string(&text);
    return true;
}

bool toml_read_key(struct toml_cursor *cursor, const char **key)
{
    if (*cursor->at == '"') return read_string(cursor, "\"", key);
    if (*cursor->at == '\'') return read_string(cursor, "'", key);
    size_t length = strspn(cursor->at, KEY_LETTERS);
    if (!length) return toml_fail(cursor, "expected a key");
    *key = str_copy_bytes(cursor->arena, cursor->at, length);
    cursor->at += length;
    return true;
}

/* Unquoted values. Each `after_` returns what follows its part, or NULL, which it also takes. */

static const char *after_digits(const char *at, const char *digits)
{
    while (at && strspn(at, digits)) {
        at += strspn(at, digits);
        if (*at != '_') return at;
        at++;
    }
    return NULL;
}

static const char *after_sign(const char *at)
{
    return at + (*at == '+' || *at == '-');
}

static const char *after_decimal(const char *at)
{
    at = after_sign(at);
    return *at == '0' ? at + 1 : after_digits(at, DIGITS);
}

/* A 0 in the form stands for any digit. */
static const char *after_form(const char *at, const char *form)
{
    for (; at && *form; at++, form++) {
        bool fits = *form == '0' ? *at >= '0' && *at <= '9' : *at == *form;
        if (!fits) return NULL;
    }
    return at;
}

static const char *after_time(const char *at)
{
    at = after_form(at, "00:00:00");
    return after_form(at, ".0") ? at + 1 + strspn(at + 1, DIGITS) : at;
}

static const char *after_date_or_time(const char *start)
{
    const char *date = after_form(start, "0000-00-00");
    if (!date) return after_time(start);
    const char *time = *date && strchr("Tt ", *date) ? after_time(date + 1) : NULL;
    if (!time) return date;
    if (*time == 'Z' || *time == 'z') return time + 1;
    return after_sign(time) > time ? after_form(time + 1, "00:00") : time;
}

static bool is_end(const char *at)
{
    return at && !*at;
}

static bool is_float(const char *word)
{
    if (strings_contain(STRINGS("inf", "nan"), after_sign(word))) return true;
    const char *at = after_decimal(word);
    if (at && *at == '.') at = after_digits(at + 1, DIGITS);
    if (at && (*at == 'e' || *at == 'E')) at = after_digits(after_sign(at + 1), DIGITS);
    return is_end(at);
}

/* 0 if the word is no integer. */
static int base_of_integer(const char *word)
{
    if (is_end(after_digits(after_form(word, "0x"), HEX_DIGITS)) && *word == '0') return 16;
    if (is_end(after_digits(after_form(word, "0o"), "01234567")) && *word == '0') return 8;
    if (is_end(after_digits(after_form(word, "0b"), "01")) && *word == '0') return 2;
    return is_end(after_decimal(word)) ? 10 : 0;
}

static bool read_number(const struct toml_cursor *cursor, const char *word, const char **text)
{
    int base = base_of_integer(word);
    *text = str_replace(cursor->arena, word, "_", "");
    if (!base && is_float(word)) return true;
    if (!base)
        return toml_fail(
            cursor, str_format(cursor->arena, "`%.80s` is no value; put text in quotes", word));
    errno = 0;
    long long value = strtoll(*text + (base == 10 ? 0 : strlen("0x")), NULL, base);
    if (errno) return toml_fail(cursor, "the integer does not fit in 64 bits");
    *text = str_format(cursor->arena, "%lld", value);
    return true;
}

bool toml_read_scalar(struct toml_cursor *cursor, struct node *node)
{
    struct strings all_quotes = STRINGS("\"\"\"", "'''", "\"", "'");
    node->kind = NODE_SCALAR;
    LIST_EACH (quotes, all_quotes) {
        node->is_string = strncmp(cursor->at, *quotes, strlen(*quotes)) == 0;
        if (node->is_string) return read_string(cursor, *quotes, &node->text);
    }
    const char *date_end = after_date_or_time(cursor->at);
    size_t length = date_end ? (size_t)(date_end - cursor->at) : strcspn(cursor->at, " \t\n#,]}");
    if (!length) return toml_fail(cursor, "expected a value");
    node->text = str_copy_bytes(cursor->arena, cursor->at, length);
    cursor->at += length;
    if (date_end || strings_contain(STRINGS("true", "false"), node->text)) return true;
    return read_number(cursor, node->text, &node->text);
}
