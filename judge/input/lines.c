/* Finds where the lines of a text start, and compares texts token by token. */
#include "input/lines.h"

#include <ctype.h>
#include <string.h>

static bool is_space_at(struct bytes text, size_t at)
{
    return at < text.length && isspace((unsigned char)text.data[at]);
}

static size_t skip_space(struct bytes text, size_t at)
{
    while (is_space_at(text, at)) at++;
    return at;
}

static size_t skip_token(struct bytes text, size_t at)
{
    while (at < text.length && !is_space_at(text, at)) at++;
    return at;
}

/* Passes the first line at or after `at`, and the blank ones that follow it. */
static size_t skip_line(struct bytes text, size_t at)
{
    at = skip_space(text, at);
    const char *newline = memchr(text.data + at, '\n', text.length - at);
    if (!newline) return text.length;
    at = skip_space(text, (size_t)(newline - text.data));
    if (at == text.length) return at;
    while (text.data[at - 1] != '\n') at--; /* the next line keeps its indent */
    return at;
}

static struct bytes from_offset(struct bytes text, size_t offset)
{
    if (offset > text.length) offset = text.length;
    return (struct bytes){text.data + offset, text.length - offset};
}

size_t lines_count(struct bytes text)
{
    size_t count = 0;
    for (size_t at = skip_space(text, 0); at < text.length; at = skip_line(text, at)) count++;
    return count;
}

struct bytes lines_take(struct bytes text, size_t count)
{
    size_t at = 0;
    for (size_t line = 0; line < count && at < text.length; line++) at = skip_line(text, at);
    return (struct bytes){text.data, at};
}

struct bytes lines_skip(struct bytes text, size_t count)
{
    return lines_after(text, lines_take(text, count));
}

struct bytes lines_before(struct bytes text, struct bytes part)
{
    return (struct bytes){text.data, (size_t)(part.data - text.data)};
}

struct bytes lines_after(struct bytes text, struct bytes part)
{
    return from_offset(text, lines_before(text, part).length + part.length);
}

struct bytes lines_skip_space(struct bytes text)
{
    return from_offset(text, skip_space(text, 0));
}

bool lines_start_with(struct bytes text, struct bytes part)
{
    size_t in_text = skip_space(text, 0), in_part = skip_space(part, 0);
    while (in_part < part.length) {
        size_t length = skip_token(part, in_part) - in_part;
        if (skip_token(text, in_text) - in_text != length) return false;
        if (memcmp(text.data + in_text, part.data + in_part, length) != 0) return false;
        in_text = skip_space(text, in_text + length);
        in_part = skip_space(part, in_part + length);
    }
    return true;
}

bool lines_equal(struct bytes a, struct bytes b)
{
    return lines_start_with(a, b) && lines_start_with(b, a);
}

struct bytes lines_rotate(struct arena *arena, struct bytes text, const char *front)
{
    struct text rotated = {.arena = arena};
    size_t offset = (size_t)(front - text.data);
    text_add_bytes(&rotated, front, text.length - offset);
    if (rotated.length && rotated.data[rotated.length - 1] != '\n') text_add(&rotated, "\n");
    text_add_bytes(&rotated, text.data, offset);
    return (struct bytes){rotated.data, rotated.length};
}
