/* Collects warnings and notices, and words them. */
#include "base/diagnostics.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

PRINTF_LIKE_V(3)
static void add(struct diagnostics *list, struct diagnostic diagnostic, const char *format,
                va_list arguments)
{
    char *text;
    if (vasprintf(&text, format, arguments) < 0) die("out of memory");
    diagnostic.text = str_copy(list->arena, text);
    free(text);
    LIST_PUSH(list->arena, list, diagnostic);
}

void diagnostics_warn(struct diagnostics *list, const char *file, int line, const char *format, ...)
{
    struct diagnostic diagnostic = {.kind = DIAGNOSTIC_WARNING, .line = line};
    if (file) diagnostic.file = str_copy(list->arena, file);
    va_list arguments;
    va_start(arguments, format);
    add(list, diagnostic, format, arguments);
    va_end(arguments);
}

void diagnostics_notice(struct diagnostics *list, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(list, (struct diagnostic){.kind = DIAGNOSTIC_NOTICE}, format, arguments);
    va_end(arguments);
}

const char *diagnostic_text(struct arena *arena, const struct diagnostic *diagnostic)
{
    if (!diagnostic->file) return diagnostic->text;
    if (!diagnostic->line) return str_format(arena, "%s: %s", diagnostic->file, diagnostic->text);
    return str_format(arena, "%s:%d: %s", diagnostic->file, diagnostic->line, diagnostic->text);
}

void diagnostics_print(const struct diagnostics *list)
{
    LOCAL_ARENA(arena);
    LIST_EACH (diagnostic, *list) {
        if (diagnostic->kind == DIAGNOSTIC_WARNING)
            warning("%s", diagnostic_text(&arena, diagnostic));
        else
            notice("%s", diagnostic_text(&arena, diagnostic));
    }
}
