/* Divides an input of many tests into those tests. */
#include "input/multi_input.h"

#include "base/units.h"
#include "input/check/read.h"
#include "input/infer/infer.h"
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

struct division {
    const struct node *tests;
    size_t first, count, *starts;
    size_t lines;      /* that are not blank, so far */
    int64_t last_line; /* of those */
};

static bool note_line(struct reader *reader, const struct read_token *token)
{
    struct division *division = reader->context;
    if (!token->text.length || reader->line == division->last_line) return true;
    division->lines++;
    division->last_line = reader->line;
    return true;
}

static bool note_end_of_test(struct reader *reader, const struct node *repeat)
{
    struct division *division = reader->context;
    size_t next_test = (size_t)reader->values.position + 2;
    bool is_wanted = next_test >= division->first && next_test - division->first < division->count;
    if (repeat == division->tests && is_wanted)
        division->starts[next_test - division->first] = division->lines - 1;
    return true;
}

bool multi_input_divide_by_spec(const struct spec *spec, struct bytes input, size_t first,
                                size_t *starts, size_t count)
{
    LOCAL_ARENA(arena);
    if (!spec || !spec->tests || spec->layout.count != 2) return false;
    struct error error;
    struct division division = {spec->tests, first, count, .starts = starts};
    struct reader reader = {.values = values_new(&arena, spec),
                            .on_token = note_line,
                            .on_round_end = note_end_of_test,
                            .context = &division,
                            .error = &error};
    starts[0] = 0;
    return read_input(&reader, input);
}

bool multi_input_divide_by_layout(const struct token_lines *lines, size_t first, size_t *starts,
                                  size_t count)
{
    LOCAL_ARENA(arena);
    struct text text = {.arena = &arena};
    LIST_EACH (line, *lines)
        LIST_EACH (token, line->tokens) {
            text_add(&text, *token);
            text_add(&text, token + 1 < line->tokens.items + line->tokens.count ? " " : "\n");
        }
    struct bytes input = {text_string(&text), text.length};
    return multi_input_divide_by_spec(spec_infer_layout(&arena, lines), input, first, starts,
                                      count);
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
