/* Decodes UTF-8, and spells out the bytes that cannot be shown. */
#include "base/escape.h"

#include <string.h>

struct code_range {
    uint32_t first, last;
};

/* Controls, blanks that pass for a space, and marks that have no width or reorder text. */
static const struct code_range invisible_ranges[] = {
    {0x00, 0x1f},     {0x7f, 0xa0},     {0xad, 0xad},     {0x61c, 0x61c},   {0x2000, 0x200f},
    {0x2028, 0x202f}, {0x205f, 0x206f}, {0xfeff, 0xfeff}, {0xfff9, 0xfffb}, {0xfffe, 0xffff},
};

/* East Asian scripts and emoji, which take two columns. */
static const struct code_range wide_ranges[] = {
    {0x1100, 0x115f}, {0x2e80, 0xa4cf},   {0xac00, 0xd7a3},   {0xf900, 0xfaff},
    {0xff00, 0xff60}, {0x1f300, 0x1faff}, {0x20000, 0x3fffd},
};

static bool in_ranges(uint32_t code_point, const struct code_range *ranges, size_t count)
{
    for (size_t i = 0; i < count && ranges[i].first <= code_point; i++)
        if (code_point <= ranges[i].last) return true;
    return false;
}

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t utf8_decode(struct bytes raw, uint32_t *code_point)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    if (!raw.length) return 0;
    uint32_t value = (unsigned char)raw.data[0];
    *code_point = value;
    if (value < 0x80) return 1;

    size_t length = 2;
    if (value >= 0xe0) length = 3;
    if (value >= 0xf0) length = 4;
    if (value < 0xc0 || value >= 0xf8 || length > raw.length) return 0;
    value &= 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(raw.data[i])) return 0;
        value = value << 6 | ((unsigned char)raw.data[i] & 0x3fU);
    }
    bool is_surrogate = value >= 0xd800 && value <= 0xdfff;
    if (value < smallest[length] || value > 0x10ffff || is_surrogate) return 0;
    *code_point = value;
    return length;
}

size_t utf8_prefix_length(const char *string, size_t max_bytes)
{
    size_t length = strnlen(string, max_bytes);
    for (int step = 0; step < 3 && length && is_continuation(string[length]); step++) length--;
    return length;
}

size_t utf8_width(const char *string)
{
    size_t width = 0;
    for (const char *end = string + strlen(string); string < end;) {
        uint32_t code_point = 0;
        size_t length = utf8_decode((struct bytes){string, (size_t)(end - string)}, &code_point);
        width += 1 + in_ranges(code_point, wide_ranges, COUNT_OF(wide_ranges));
        string += length ? length : 1;
    }
    return width;
}

static void add_escape(struct text *text, uint32_t code_point, bool is_one_byte)
{
    static const char *const names[] = {
        [0] = "\\0", ['\t'] = "\\t", ['\n'] = "\\n", ['\r'] = "\\r"};
    if (code_point < COUNT_OF(names) && names[code_point])
        text_add(text, names[code_point]);
    else
        text_printf(text, is_one_byte ? "\\x%02x" : "\\u%04X", code_point);
}

void escape_into(struct text *text, struct bytes raw, bool keeps_lines)
{
    for (size_t at = 0; at < raw.length;) {
        uint32_t code_point = 0;
        size_t length = utf8_decode((struct bytes){raw.data + at, raw.length - at}, &code_point);
        bool is_kept = keeps_lines && (code_point == '\n' || code_point == '\t');
        bool is_invisible = in_ranges(code_point, invisible_ranges, COUNT_OF(invisible_ranges));
        if (length && (is_kept || !is_invisible))
            text_add_bytes(text, raw.data + at, length);
        else
            add_escape(text, code_point, length <= 1);
        at += length ? length : 1;
    }
}

static const char *escape_string(struct arena *arena, const char *string, bool keeps_lines)
{
    struct text text = {.arena = arena};
    escape_into(&text, (struct bytes){string, strlen(string)}, keeps_lines);
    return text_string(&text);
}

const char *escape_line(struct arena *arena, const char *string)
{
    return escape_string(arena, string, false);
}

const char *escape_lines(struct arena *arena, const char *string)
{
    return escape_string(arena, string, true);
}

static void add_cut_line(struct text *text, struct bytes line, size_t max_width)
{
    size_t shown = line.length < max_width ? line.length : max_width;
    bool is_cut = shown < line.length;
    for (int step = 0; is_cut && step < 3; step++) /* back to the start of a character */
        if (shown && is_continuation(line.data[shown])) shown--;
    escape_into(text, (struct bytes){line.data, shown}, true);
    if (is_cut) text_add(text, "...");
}

const char *escape_excerpt(struct arena *arena, struct bytes raw, size_t max_lines,
                           size_t max_width)
{
    struct text text = {.arena = arena};
    size_t at = 0;
    for (size_t line = 0; line < max_lines && at < raw.length; line++) {
        const char *newline = memchr(raw.data + at, '\n', raw.length - at);
        size_t length = newline ? (size_t)(newline - raw.data) - at : raw.length - at;
        if (line) text_add(&text, "\n");
        add_cut_line(&text, (struct bytes){raw.data + at, length}, max_width);
        at += length + 1;
    }
    if (at < raw.length) text_add(&text, "\n...");
    return text_string(&text);
}

/* The $'...' form, which spells out bytes that cannot be shown. */
static const char *quote_bytes(struct arena *arena, const char *word)
{
    struct text text = {.arena = arena};
    text_add(&text, "$'");
    for (; *word; word++) {
        bool is_plain = *word >= ' ' && *word <= '~' && *word != '\'' && *word != '\\';
        text_printf(&text, is_plain ? "%c" : "\\x%02x", (unsigned char)*word);
    }
    text_add(&text, "'");
    return text.data;
}

const char *escape_shell(struct arena *arena, const char *word)
{
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,/:@%";
    if (*word && !word[strspn(word, plain)]) return word;
    if (!str_equal(escape_line(arena, word), word)) return quote_bytes(arena, word);
    return str_format(arena, "'%s'", str_replace(arena, word, "'", "'\\''"));
}
