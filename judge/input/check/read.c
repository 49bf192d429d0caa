/* Walks the layout and the input side by side. */
#include "input/check/read.h"

#include "base/escape.h"
#include "base/file.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SHOWN_TOKEN_BYTES = 40 };

/* A round can be empty, and so counts alone must not be able to keep the reader going. */
enum { SPARE_STEPS = 1 << 21, STEPS_PER_BYTE = SPEC_MAX_DEPTH };

bool read_fail(const struct reader *reader, const char *format, ...)
{
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return FAIL(reader->error, "line %" PRId64 ": %s", reader->line, cause);
}

const char *read_show(struct arena *arena, struct bytes text)
{
    return escape_excerpt(arena, text, 1, SHOWN_TOKEN_BYTES);
}

bool read_number(struct bytes text, int decimals, wide *value)
{
    const char *next = text.data, *end = next + text.length;
    bool is_negative = next < end && *next == '-';
    next += is_negative;
    const char *first = next, *point = NULL;
    if (end - first > WIDE_DIGITS + 1) return false;
    wide digits = 0;
    for (; next < end; next++) {
        if (*next >= '0' && *next <= '9')
            digits = digits * 10 + (*next - '0');
        else if (*next == '.' && !point)
            point = next;
        else
            return false;
    }
    ptrdiff_t whole = (point ? point : end) - first, fraction = point ? end - point - 1 : 0;
    if (!whole || (whole > 1 && *first == '0') || (is_negative && !digits && !point)) return false;
    if (fraction > decimals || (point && !fraction)) return false;
    if (decimals > fraction)
        digits = wide_multiply(digits, wide_power_of_ten(decimals - (int)fraction));
    *value = is_negative ? -digits : digits;
    return true;
}

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r';
}

static bool is_at_line_end(struct reader *reader)
{
    while (reader->next < reader->end && is_blank(*reader->next)) reader->next++;
    return reader->next == reader->end || *reader->next == '\n';
}

/* Returns whether there were any. */
static bool skip_blank_lines(struct reader *reader)
{
    int64_t line = reader->line;
    while (is_at_line_end(reader) && reader->next < reader->end) {
        reader->next++;
        reader->line++;
    }
    return reader->line > line;
}

/* Empty at the end of the line. */
static struct bytes take_word(struct reader *reader)
{
    is_at_line_end(reader);
    const char *start = reader->next, *next = start;
    while (next < reader->end && *next != '\n' && !is_blank(*next)) next++;
    reader->next = next;
    return (struct bytes){start, (size_t)(next - start)};
}

static struct bytes take_rest_of_line(struct reader *reader)
{
    struct bytes rest = take_word(reader);
    for (struct bytes word = take_word(reader); word.length; word = take_word(reader))
        rest.length = (size_t)(word.data + word.length - rest.data);
    return rest;
}

static bool is_word(struct bytes text, const char *word)
{
    return strlen(word) == text.length && memcmp(text.data, word, text.length) == 0;
}

static int64_t count_words_left(struct reader *reader)
{
    const char *start = reader->next;
    int64_t count = 0;
    while (take_word(reader).length) count++;
    reader->next = start;
    return count;
}

static bool find_value(const struct variable *variable, struct read_token *token)
{
    if (variable->kind == VARIABLE_NUMBER)
        return read_number(token->text, variable->decimals, &token->value);
    token->value = (wide)token->text.length;
    if (variable->kind == VARIABLE_LONG && *token->text.data == '-') token->value--;
    if (variable->kind != VARIABLE_WORD) return true;
    for (token->value = 0; token->value < (wide)variable->words.count; token->value++)
        if (is_word(token->text, variable->words.items[token->value])) return true;
    return false;
}

static bool visit(struct reader *reader, const struct read_token *token)
{
    reader->is_in_line |= token->text.length > 0;
    return reader->is_counting || !reader->on_token || reader->on_token(reader, token);
}

static bool refuse_missing(struct reader *reader, const char *name)
{
    const char *what = reader->is_in_line ? "line" : "input";
    return read_fail(reader, "the %s ends where %s should be", what, name);
}

static bool read_value(struct reader *reader, int index)
{
    const struct variable *variable = &reader->values.spec->variables.items[index];
    bool may_be_empty = variable->kind == VARIABLE_STRING && variable->range.low == 0;
    struct read_token token = {.variable = index};
    if (!reader->is_in_line && !may_be_empty) token.follows_blank = skip_blank_lines(reader);
    token.text = variable->in_alphabet[' '] ? take_rest_of_line(reader) : take_word(reader);
    if (!token.text.length && !may_be_empty) return refuse_missing(reader, variable->name);
    token.has_value = find_value(variable, &token);
    if (!token.has_value && variable->is_size)
        return read_fail(reader, "%s is \"%s\", which is no count", variable->name,
                         read_show(reader->values.arena, token.text));
    values_set(&reader->values, index, token.value);
    return visit(reader, &token);
}

static bool read_literal(struct reader *reader, const char *literal)
{
    struct read_token token = {.variable = NO_VARIABLE};
    if (!reader->is_in_line) token.follows_blank = skip_blank_lines(reader);
    token.text = take_word(reader);
    if (!token.text.length) return refuse_missing(reader, literal);
    if (is_word(token.text, literal)) return visit(reader, &token);
    return read_fail(reader, "\"%s\" stands where \"%s\" should be",
                     read_show(reader->values.arena, token.text), literal);
}

static bool set_unwritten_count(struct reader *reader, int variable, int64_t count)
{
    values_set(&reader->values, variable, count);
    return reader->is_counting || !reader->on_count || reader->on_count(reader, variable);
}

/* Returns a negative count on failure. */
static int64_t evaluate_count(struct reader *reader, const struct expr *expr)
{
    struct range count = values_evaluate(&reader->values, expr, 1);
    if (count.low == count.high && count.low >= 0) return (int64_t)wide_min(count.low, INT64_MAX);
    read_fail(reader, "a count comes to %s", wide_text(reader->values.arena, count.low, 0));
    return -1;
}

static void enter(struct reader *reader, const struct expr *count)
{
    reader->frames[reader->depth++] = (struct read_frame){count, 0, ++reader->serials};
}

static bool move_to(struct reader *reader, int64_t position)
{
    reader->frames[reader->depth - 1].position = reader->values.position = position;
    return reader->steps_left-- > 0 || read_fail(reader, "the counts are too large for this input");
}

static void leave(struct reader *reader)
{
    reader->depth--;
    reader->values.position = reader->depth ? reader->frames[reader->depth - 1].position : -1;
}

static bool end_run(struct reader *reader, int variable)
{
    values_end_run(&reader->values, variable);
    return reader->is_counting || !reader->on_run_end || reader->on_run_end(reader, variable);
}

static bool read_array(struct reader *reader, int variable, const struct expr *length)
{
    int unwritten = spec_unwritten_count(reader->values.spec, length);
    if (unwritten != NO_VARIABLE) {
        if (!reader->is_in_line) skip_blank_lines(reader);
        if (!set_unwritten_count(reader, unwritten, count_words_left(reader))) return false;
    }
    int64_t count = evaluate_count(reader, length);
    if (count < 0) return false;
    values_start_run(&reader->values, variable);
    enter(reader, length);
    for (int64_t i = 0; i < count; i++)
        if (!move_to(reader, i) || !read_value(reader, variable)) return false;
    leave(reader);
    return end_run(reader, variable);
}

static bool read_item(struct reader *reader, const struct item *item)
{
    if (item->literal) return read_literal(reader, item->literal);
    const struct expr *length = reader->values.spec->variables.items[item->variable].length;
    return length ? read_array(reader, item->variable, length) : read_value(reader, item->variable);
}

static bool read_line(struct reader *reader, const struct node *line)
{
    reader->is_in_line = false;
    if (!line->items.count) /* the next value passes over it, and notes that it did */
        return reader->is_counting || !reader->on_blank_line || reader->on_blank_line(reader);
    LIST_EACH (item, line->items)
        if (!read_item(reader, item)) return false;
    if (!is_at_line_end(reader)) {
        if (!reader->is_in_line) return true; /* an empty array, whose blank line is left out */
        return read_fail(reader, "\"%s\" stands where the line should end",
                         read_show(reader->values.arena, take_word(reader)));
    }
    if (reader->next == reader->end) return true;
    reader->next++;
    reader->line++;
    return true;
}

/* By the words that stand for themselves, and the number of words. */
static bool line_fits(struct reader *reader, const struct node *line)
{
    LIST_EACH (item, line->items) {
        const struct variable *variables = reader->values.spec->variables.items;
        const struct variable *variable = item->literal ? NULL : &variables[item->variable];
        if (variable && (variable->length || variable->in_alphabet[' '])) return true;
        struct read_token token = {.text = take_word(reader)};
        if (!token.text.length || (item->literal && !is_word(token.text, item->literal)))
            return false;
        if (variable && variable->kind == VARIABLE_WORD && !find_value(variable, &token))
            return false;
    }
    return is_at_line_end(reader);
}

static bool read_choice(struct reader *reader, const struct node *choice)
{
    skip_blank_lines(reader);
    const char *start = reader->next;
    LIST_EACH (line, choice->children) {
        bool fits = line_fits(reader, *line);
        reader->next = start;
        if (fits) return read_line(reader, *line);
    }
    if (start == reader->end) return read_fail(reader, "the input ends too soon");
    return read_fail(reader, "\"%s\" is none of the alternatives",
                     read_show(reader->values.arena, take_rest_of_line(reader)));
}

static bool read_nodes(struct reader *reader, struct nodes nodes);

static bool read_round(struct reader *reader, const struct node *repeat, int64_t position)
{
    values_start_round(&reader->values, repeat);
    if (!move_to(reader, position) || !read_nodes(reader, repeat->children)) return false;
    return reader->is_counting || !reader->on_round_end || reader->on_round_end(reader, repeat);
}

static bool is_at_closing_line(struct reader *reader, struct strings closing)
{
    const char *start = reader->next;
    int64_t line = reader->line;
    skip_blank_lines(reader);
    bool is_closing = closing.count || reader->next == reader->end;
    LIST_EACH (word, closing) is_closing &= is_word(take_word(reader), *word);
    is_closing &= is_at_line_end(reader);
    reader->next = start;
    reader->line = line;
    return is_closing;
}

/* Reads up to the closing line. Returns a negative count on failure. */
static int64_t read_open_rounds(struct reader *reader, const struct node *repeat)
{
    int64_t count = 0;
    for (; !is_at_closing_line(reader, repeat->closing); count++)
        if (!read_round(reader, repeat, count)) return -1;
    return count;
}

/* Rules may speak of the number of rounds, so it is found first. */
static bool count_rounds(struct reader *reader, const struct node *repeat, int variable)
{
    struct reader ahead = *reader;
    ahead.is_counting = true;
    enter(&ahead, repeat->count);
    int64_t count = read_open_rounds(&ahead, repeat);
    values_start_round(&reader->values, repeat);
    return count >= 0 && set_unwritten_count(reader, variable, count);
}

static bool read_rounds(struct reader *reader, const struct node *repeat, int64_t *count)
{
    int unwritten = spec_unwritten_count(reader->values.spec, repeat->count);
    bool is_open = unwritten != NO_VARIABLE && unwritten == repeat->first_variable - 1;
    bool is_only_counted = is_open && reader->is_counting;
    if (is_open && !is_only_counted && !count_rounds(reader, repeat, unwritten)) return false;
    if (!is_only_counted) *count = evaluate_count(reader, repeat->count);
    for (int i = repeat->first_variable; i < repeat->end_variable; i++)
        values_start_run(&reader->values, i);
    enter(reader, repeat->count);
    if (is_only_counted) *count = read_open_rounds(reader, repeat);
    for (int64_t i = 0; !is_only_counted && i < *count; i++)
        if (!read_round(reader, repeat, i)) return false;
    leave(reader);
    if (is_only_counted) values_set(&reader->values, unwritten, *count);
    return *count >= 0;
}

static bool read_repeat(struct reader *reader, const struct node *repeat)
{
    int64_t count = 0;
    if (!read_rounds(reader, repeat, &count)) return false;
    for (int i = repeat->first_variable; i < repeat->end_variable; i++) {
        const struct variable *variable = &reader->values.spec->variables.items[i];
        if (variable_runs_with(variable, repeat) && !end_run(reader, i)) return false;
    }
    if (!repeat->closing.count) return true;
    struct node line = {.kind = NODE_LINE};
    LIST_EACH (word, repeat->closing)
        LIST_PUSH(reader->values.arena, &line.items, (struct item){NO_VARIABLE, *word});
    return read_line(reader, &line);
}

static bool read_nodes(struct reader *reader, struct nodes nodes)
{
    LIST_EACH (node, nodes) {
        if ((*node)->kind == NODE_LINE && !read_line(reader, *node)) return false;
        if ((*node)->kind == NODE_CHOICE && !read_choice(reader, *node)) return false;
        if ((*node)->kind == NODE_REPEAT && !read_repeat(reader, *node)) return false;
    }
    return true;
}

bool read_input(struct reader *reader, struct bytes input)
{
    input = bytes_skip_bom(input);
    reader->next = input.data;
    reader->end = input.data + input.length;
    reader->line = 1;
    reader->steps_left = SPARE_STEPS + STEPS_PER_BYTE * (int64_t)input.length;
    if (!read_nodes(reader, reader->values.spec->layout)) return false;
    skip_blank_lines(reader);
    if (reader->next == reader->end) return true;
    return read_fail(reader, "\"%s\" stands where the input should end",
                     read_show(reader->values.arena, take_word(reader)));
}
