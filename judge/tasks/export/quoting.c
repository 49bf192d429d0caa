/* Quotes text for YAML, XML and C, and makes names for files. */
#include "tasks/export/quoting.h"

#include "base/escape.h"
#include "base/file.h"
#include "base/path.h"
#include "report/markup.h"

#include <ctype.h>
#include <string.h>

enum { NAME_BYTES = 48, SUFFIX_BYTES = 8, LITERAL_BYTES = 80 };

/* The others are control characters, or break a line. */
static bool is_plain_in_yaml(uint32_t code)
{
    if (code < 0xa0) return code >= ' ' && code < 0x7f;
    return code != 0x2028 && code != 0x2029 && code != 0xfeff && code != 0xfffe && code != 0xffff;
}

const char *quoting_yaml(struct arena *arena, const char *text)
{
    struct text out = {.arena = arena};
    text_add(&out, "\"");
    for (struct bytes rest = bytes_of(text); rest.length;) {
        uint32_t code = 0;
        size_t length = utf8_decode(rest, &code);
        if (code == '"' || code == '\\') text_add(&out, "\\");
        if (length && is_plain_in_yaml(code))
            text_add_bytes(&out, rest.data, length);
        else
            text_printf(&out, "\\u%04x", length ? code : 0xfffd);
        length += !length;
        rest = (struct bytes){rest.data + length, rest.length - length};
    }
    text_add(&out, "\"");
    return out.data;
}

const char *quoting_yaml_list(struct arena *arena, struct strings texts)
{
    struct strings quoted = {0};
    LIST_EACH (text, texts) strings_push(arena, &quoted, quoting_yaml(arena, *text));
    return str_format(arena, "[%s]", str_join(arena, quoted, ", "));
}

const char *quoting_xml(struct arena *arena, const char *text)
{
    struct text out = {.arena = arena};
    markup_add(&out, text, strlen(text), false);
    return text_string(&out);
}

/* `?` could start a trigraph. */
void quoting_add_c(struct text *out, struct bytes bytes)
{
    text_add(out, "\"");
    for (size_t i = 0, column = 0; i < bytes.length; i++) {
        unsigned char byte = (unsigned char)bytes.data[i];
        if (byte == '\n')
            text_add(out, "\\n");
        else if (byte < ' ' || byte > '~' || strchr("\"\\?", byte))
            text_printf(out, "\\%03o", byte);
        else
            text_add_bytes(out, bytes.data + i, 1);
        bool ends_line = byte == '\n' || ++column == LITERAL_BYTES;
        if (!ends_line || i + 1 == bytes.length) continue;
        text_add(out, "\"\n    \"");
        column = 0;
    }
    text_add(out, "\"");
}

static bool is_letter_or_digit(char byte)
{
    return isascii((unsigned char)byte) && isalnum((unsigned char)byte);
}

/* Each run of other bytes becomes one `_` or `-`, unless it is at an end. */
static const char *plain_part(struct arena *arena, const char *part, size_t max_bytes)
{
    struct text out = {.arena = arena};
    const char *gap = NULL;
    for (; *part && out.length < max_bytes; part++) {
        if (!is_letter_or_digit(*part)) {
            gap = *part == '-' ? "-" : "_";
            continue;
        }
        if (gap && out.length) text_add(&out, gap);
        text_add_bytes(&out, part, 1);
        gap = NULL;
    }
    return text_string(&out);
}

const char *quoting_file_name(struct arena *arena, const char *name)
{
    name = str_replace(arena, name, "/", "-");
    const char *stem = plain_part(arena, path_stem(arena, name), NAME_BYTES);
    const char *suffix = path_suffix(name);
    suffix = str_equal(suffix, ".c++") ? "cpp" : plain_part(arena, suffix, SUFFIX_BYTES);
    return str_format(arena, "%s%s%s", *stem ? stem : "unnamed", *suffix ? "." : "", suffix);
}

const char *quoting_short_name(struct arena *arena, const char *name)
{
    struct text out = {.arena = arena};
    for (; *name && out.length < NAME_BYTES; name++)
        if (is_letter_or_digit(*name)) text_printf(&out, "%c", tolower((unsigned char)*name));
    return out.length ? out.data : "problem";
}
