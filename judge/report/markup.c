/* Escapes text for XML and HTML. */
#include "report/markup.h"

#include "base/escape.h"
#include "base/units.h"

#include <string.h>

void markup_add(struct text *out, const char *raw, size_t length, bool keep_layout)
{
    static const char *const entities[] = {
        ['&'] = "&amp;", ['<'] = "&lt;", ['>'] = "&gt;", ['"'] = "&quot;"};
    for (const char *end = raw + length; raw < end;) {
        size_t plain = (size_t)smaller((int64_t)strcspn(raw, "&<>\""), end - raw);
        escape_into(out, (struct bytes){raw, plain}, keep_layout);
        raw += plain;
        if (raw < end) text_add(out, entities[(unsigned char)*raw++]);
    }
}
