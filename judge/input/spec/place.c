/* Shows where in a description something is wrong. */
#include "input/spec/place.h"

#include "base/escape.h"

#include <stdarg.h>
#include <stdio.h>

enum { SHOWN_BYTES = 100 }; /* on each side of the caret */

const char *place_text(struct arena *arena, struct place place)
{
    return str_copy_bytes(arena, place.line + place.start, (size_t)(place.end - place.start));
}

void place_error(struct error *error, struct place place, const char *way_out, const char *format,
                 ...)
{
    LOCAL_ARENA(arena);
    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    size_t start = (size_t)place.start;
    size_t first = start > SHOWN_BYTES ? utf8_prefix_length(place.line, start - SHOWN_BYTES) : 0;
    const char *rest = place.line + start;
    const char *before = str_copy_bytes(&arena, place.line + first, start - first);
    const char *after = str_copy_bytes(&arena, rest, utf8_prefix_length(rest, SHOWN_BYTES));
    before = escape_line(&arena, str_replace(&arena, before, "\t", " "));
    const char *file = place.file;
    if (place.line_number) file = str_format(&arena, "%s:%d", file, place.line_number);
    error_set(error, "%s: %s\n  %s%s\n  %*s^\n%s", file, escape_line(&arena, cause), before,
              escape_line(&arena, after), (int)utf8_width(before), "", way_out);
}
