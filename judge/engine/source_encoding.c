/* Looks for UTF-16, a byte order mark, or bytes that are no UTF-8, in a source. */
#include "engine/source_encoding.h"

#include "base/escape.h"
#include "base/file.h"

#include <string.h>

enum { SOURCE_BYTES = 1024 * 1024 };

/* From 1, or 0 if all of it is UTF-8. */
static size_t first_foreign_line(struct bytes text)
{
    size_t line = 1;
    for (size_t at = 0, length; at < text.length; at += length) {
        uint32_t code_point;
        length = utf8_decode((struct bytes){text.data + at, text.length - at}, &code_point);
        if (!length) return line;
        line += code_point == '\n';
    }
    return 0;
}

static bool mentions_any(const char *message, struct strings words)
{
    LIST_EACH (word, words)
        if (strcasestr(message, *word)) return true;
    return false;
}

/* C's compilers pass over such bytes in comments and strings, so the message must bear it out. */
static const char *find_fault(struct arena *arena, struct bytes source, const char *message)
{
    if (str_starts_with(source.data, "\xff\xfe") || str_starts_with(source.data, "\xfe\xff"))
        return "the source is in UTF-16";
    bool has_mark = bytes_skip_bom(source).length < source.length;
    if (has_mark && strstr(message, "illegal character: '\\ufeff'"))
        return "the source starts with a byte order mark (BOM)";
    size_t line = source.length < SOURCE_BYTES ? first_foreign_line(source) : 0;
    struct strings complaints = STRINGS("utf-8", "utf8", "unmappable", "error: stray", "multibyte");
    if (!line || !mentions_any(message, complaints)) return NULL;
    return str_format(arena, "line %zu of the source is in another encoding than UTF-8", line);
}

const char *source_encoding_explain(struct arena *arena, const char *path, const char *message)
{
    const char *fault = find_fault(arena, file_read_head(arena, path, SOURCE_BYTES), message);
    if (!fault) return message;
    return str_format(arena, "hint: %s; save it as plain UTF-8\n%s", fault, message);
}
