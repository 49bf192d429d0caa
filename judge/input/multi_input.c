/* Divides an input of many tests into those tests. */
#include "input/multi_input.h"

#include "base/units.h"
#include "input/infer/layout_infer.h"
#include "input/lines.h"

size_t multi_input_count_tests(struct bytes input)
{
    LOCAL_ARENA(arena);
    struct bytes line = lines_take(input, 1);
    if (line.length == input.length) return 0; /* no test follows */
    const char *token = str_trim(&arena, str_copy_bytes(&arena, line.data, line.length));
    int64_t count;
    if (!parse_integer(token, &count) || count < 0) return 0;
    return (size_t)count;
}

bool multi_input_is_one_column(const struct token_lines *lines)
{
    LIST_EACH (line, *lines)
        if (line->tokens.count > 1 || !token_is_number(token_line_first(line))) return false;
    return true;
}

bool multi_input_divide_by_layout(const struct token_lines *lines, size_t first, size_t *starts,
                                  size_t count)
{
    struct layout layout = layout_infer(lines, 1);
    if (!layout.has_tests) return false;
    struct layout_cursor cursor;
    layout_start(&layout, lines, &cursor);
    size_t last = first + count - 1;
    for (size_t test = 1; test <= last; test++) {
        if (test >= first) starts[test - first] = cursor.line - 1;
        if (test < last && !layout_read_test(&layout, lines, &cursor)) return false;
    }
    return true;
}

bool multi_input_divide_evenly(const struct token_lines *lines, size_t tests, size_t first,
                               size_t *starts, size_t count)
{
    const struct token_line *body = lines->items + 1;
    size_t body_lines = lines->count - 1, lines_each = body_lines / tests;
    if (!lines_each || body_lines % tests) return false;
    /* Lines can add up by chance, but then the tests would seldom all start alike. */
    if (lines_each > 1)
        for (size_t start = 0; start < body_lines; start += lines_each)
            if (body[start].tokens.count != body[0].tokens.count) return false;
    for (size_t i = 0; i < count; i++) starts[i] = (first + i - 1) * lines_each;
    return true;
}
