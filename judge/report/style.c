/* Escapes, pads and colours text for a terminal. */
#include "report/style.h"

#include "base/escape.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const colours[] = {
    [STYLE_GOOD] = "\033[32m", [STYLE_BAD] = "\033[1;31m", [STYLE_WARNING] = "\033[33m",
    [STYLE_FAINT] = "\033[2m", [STYLE_STRONG] = "\033[1m",
};

void page_printf(struct page *page, enum style style, const char *format, ...)
{
    char *raw;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&raw, format, arguments);
    va_end(arguments);
    if (length < 0) die("out of memory");

    bool is_coloured = page->has_colour && colours[style];
    if (is_coloured) text_add(&page->text, colours[style]);
    escape_into(&page->text, (struct bytes){raw, (size_t)length}, true);
    if (is_coloured) text_add(&page->text, "\033[0m");
    free(raw);
}

void page_cell(struct page *page, enum style style, int width, const char *string)
{
    const char *line = escape_line(page->text.arena, string);
    int padding = (int)larger(abs(width) - (int)utf8_width(line), 0);
    if (width < 0) text_printf(&page->text, "%*s", padding, "");
    page_printf(page, style, "%s", line);
    if (width > 0) text_printf(&page->text, "%*s", padding, "");
}

void page_block(struct page *page, int indent, const char *lines)
{
    struct text block = {.arena = page->text.arena};
    text_indent(&block, str_format(block.arena, "%*s", indent, ""), lines);
    if (block.length) page_printf(page, STYLE_PLAIN, "%s\n", block.data);
}

enum style style_of_verdict(enum verdict verdict)
{
    if (verdict == VERDICT_AC) return STYLE_GOOD;
    if (verdict == VERDICT_SKIP) return STYLE_FAINT;
    return verdict == VERDICT_RAN ? STYLE_WARNING : STYLE_BAD;
}
