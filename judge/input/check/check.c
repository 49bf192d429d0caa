/* Holds each value, as it is read, to the rules and properties of its variable. */
#include "input/check/graph.h"
#include "input/check/read.h"
#include "input/spec/distinct.h"

#include <inttypes.h>
#include <string.h>

struct checker {
    struct distinct_rows rows;
    int64_t (*letters)[SPEC_LETTERS]; /* how often each variable's have stood in its grid so far */
    int64_t last_line;                /* that a token stood in */
};

static const struct variable *variable_of(const struct reader *reader, int index)
{
    return &reader->values.spec->variables.items[index];
}

static const char *text_of(const struct reader *reader, struct place place)
{
    return place_text(reader->values.arena, place);
}

/* As "a is 5" or "|s| is 3". */
static const char *describe(const struct reader *reader, int index)
{
    struct arena *arena = reader->values.arena;
    const struct variable *variable = variable_of(reader, index);
    const char *value = wide_text(arena, reader->values.slots[index].value, variable->decimals);
    const char *bar = variable->kind == VARIABLE_STRING ? "|" : "";
    return str_format(arena, "%s%s%s is %s", bar, variable->name, bar, value);
}

static bool refuse_by(const struct reader *reader, int index, struct place constraint)
{
    return read_fail(reader, "%s, which breaks %s", describe(reader, index),
                     text_of(reader, constraint));
}

/* For what is found once a run or a test has ended, and is told of its last line. */
static struct reader *at_last_line(struct reader *reader)
{
    const struct checker *checker = reader->context;
    reader->line = checker->last_line;
    return reader;
}

static bool check_rules(struct reader *reader, int index)
{
    const struct values *values = &reader->values;
    LIST_EACH (item, variable_of(reader, index)->rules) {
        const struct rule *rule = *item;
        if (values_allow(values, rule)) continue;
        if (values_know(values, rule->left) && values_know(values, rule->right))
            return refuse_by(reader, index, rule->place);
    }
    values_add_to_sums(&reader->values, index);
    return true;
}

static bool check_sums(struct reader *reader, bool per_test)
{
    const struct values *values = &reader->values;
    for (size_t i = 0; i < values->spec->sums.count; i++) {
        const struct sum *sum = &values->spec->sums.items[i];
        if (sum->is_per_test != per_test) continue;
        if (!values_know(values, sum->least) || !values_know(values, sum->most)) continue;
        struct range allowed = {-WIDE_HUGE, WIDE_HUGE};
        if (sum->least) allowed.low = values_evaluate(values, sum->least, sum->scale).low;
        if (sum->most) allowed.high = values_evaluate(values, sum->most, sum->scale).high;
        if (range_holds(allowed, values->sums[i])) continue;
        int decimals = (int)strlen(wide_text(values->arena, sum->scale, 0)) - 1;
        return read_fail(at_last_line(reader), "the sum is %s, which breaks %s",
                         wide_text(values->arena, values->sums[i], decimals),
                         text_of(reader, sum->place));
    }
    return true;
}

static bool is_member(const struct values *values, const struct variable *variable, wide value)
{
    LIST_EACH (member, variable->members)
        if (values_evaluate(values, *member, variable->scale).low == value) return true;
    return !variable->members.count;
}

static bool is_in_order(const struct variable *variable, const struct slot *slot)
{
    if (!variable->order || slot->run.count < 2) return true;
    wide step = (slot->value - slot->run.items[slot->run.count - 2]) * variable->order;
    return step >= variable->is_strictly_ordered;
}

static bool is_balanced(struct bytes text)
{
    int64_t depth = 0;
    for (size_t i = 0; i < text.length && depth >= 0; i++) depth += text.data[i] == '(' ? 1 : -1;
    return depth == 0;
}

static bool is_palindrome(struct bytes text)
{
    for (size_t i = 0; i < text.length / 2; i++)
        if (text.data[i] != text.data[text.length - 1 - i]) return false;
    return true;
}

static bool is_long_integer(const struct variable *variable, const struct read_token *token)
{
    bool is_negative = *token->text.data == '-';
    const char *digits = token->text.data + is_negative;
    size_t length = (size_t)token->value, zeros = 0;
    for (size_t i = 0; i < length; i++) {
        if (digits[i] < '0' || digits[i] > '9') return false;
        zeros += digits[i] == '0';
    }
    if (!length || (*digits == '0' && token->text.length > 1)) return false;
    wide value;
    if (read_number(token->text, 0, &value)) return value >= variable->long_least;
    if (is_negative && variable->long_least > -WIDE_HUGE) return false;
    bool is_power = variable->may_be_power && *digits == '1' && zeros == length - 1;
    return token->value <= variable->range.high + is_power;
}

/* What is wrong with a token by itself, or NULL. */
static const char *find_token_fault(const struct reader *reader, const struct read_token *token)
{
    const struct variable *variable = variable_of(reader, token->variable);
    if (!token->has_value && variable->kind == VARIABLE_WORD) return "is none of its words";
    if (!token->has_value && !variable->decimals) return "is no integer";
    if (!token->has_value)
        return str_format(reader->values.arena, "is no number of at most %d decimals",
                          variable->decimals);
    if (variable->kind == VARIABLE_LONG && !is_long_integer(variable, token))
        return "is no integer within its bounds";
    if (!is_member(&reader->values, variable, token->value)) return "is not in its set";
    if (!is_in_order(variable, &reader->values.slots[token->variable])) return "is out of order";
    bool keeps_alphabet = variable->alphabet && !reader->values.spec->takes_any_token;
    for (size_t i = 0; keeps_alphabet && i < token->text.length; i++)
        if (!variable->in_alphabet[(unsigned char)token->text.data[i]])
            return "has a letter that is not in its alphabet";
    if (variable->is_brackets && !is_balanced(token->text)) return "is not balanced";
    if (variable->is_palindrome && !is_palindrome(token->text)) return "is no palindrome";
    return NULL;
}

static bool check_letter_counts(struct reader *reader, int index)
{
    struct checker *checker = reader->context;
    LIST_EACH (count, variable_of(reader, index)->letter_counts) {
        int64_t *times = &checker->letters[index][(unsigned char)count->letter];
        if (!range_holds(count->times, *times))
            return read_fail(at_last_line(reader), "%s has %" PRId64 " of \"%c\", which breaks %s",
                             variable_of(reader, index)->name, *times, count->letter,
                             text_of(reader, count->place));
        *times = 0;
    }
    return true;
}

static void keep_for_symmetry(struct reader *reader, const struct read_token *token, bool is_text)
{
    struct slot *slot = &reader->values.slots[token->variable];
    if (!is_text) LIST_PUSH(reader->values.arena, &slot->matrix, token->value);
    for (size_t i = 0; is_text && i < token->text.length; i++)
        LIST_PUSH(reader->values.arena, &slot->matrix, (unsigned char)token->text.data[i]);
}

static bool check_token(struct reader *reader, const struct read_token *token)
{
    struct checker *checker = reader->context;
    checker->last_line = reader->line;
    int index = token->variable;
    if (index == NO_VARIABLE) return true;
    if (!token->has_value && reader->values.spec->takes_any_token) return true;
    const struct variable *variable = variable_of(reader, index);
    bool is_text = variable->kind == VARIABLE_STRING || variable->kind == VARIABLE_LONG;
    const char *fault = find_token_fault(reader, token);
    if (!fault && !check_rules(reader, index)) return false;
    struct bytes text = is_text ? token->text : (struct bytes){0};
    if (!fault && !distinct_rows_add(&checker->rows, &reader->values, index, text))
        fault = str_format(reader->values.arena, "came before and so breaks %s",
                           text_of(reader, variable->distinct->place));
    if (fault)
        return read_fail(reader, "%s is \"%s\", which %s", variable->name,
                         read_show(reader->values.arena, token->text), fault);

    if (variable->is_symmetric) keep_for_symmetry(reader, token, is_text);
    if (!variable->letter_counts.count) return true;
    for (size_t i = 0; i < text.length; i++) checker->letters[index][(unsigned char)text.data[i]]++;
    return variable_is_repeated(reader->values.spec, variable) ||
           check_letter_counts(reader, index);
}

static bool is_symmetric(const struct slot *slot, size_t side)
{
    if (slot->matrix.count != side * side) return false;
    for (size_t row = 0; row < side; row++)
        for (size_t column = 0; column < row; column++)
            if (slot->matrix.items[row * side + column] != slot->matrix.items[column * side + row])
                return false;
    return true;
}

/* A matrix is whole after the last round of the repeat round it. */
static bool check_matrices(struct reader *reader, const struct node *repeat)
{
    for (int i = repeat->first_variable; i < repeat->end_variable; i++) {
        const struct variable *variable = variable_of(reader, i);
        if (!variable->is_symmetric || variable->scope != repeat) continue;
        wide rows = values_evaluate(&reader->values, repeat->count, 1).low;
        if (reader->values.position + 1 < rows) continue;
        if (!is_symmetric(&reader->values.slots[i], (size_t)rows))
            return read_fail(at_last_line(reader), "%s is not symmetric", variable->name);
        reader->values.slots[i].matrix.count = 0;
    }
    return true;
}

static bool check_round(struct reader *reader, const struct node *repeat)
{
    if (!check_matrices(reader, repeat)) return false;
    return repeat->scope || check_sums(reader, true);
}

static bool check_run(struct reader *reader, int index)
{
    struct checker *checker = reader->context;
    const struct variable *variable = variable_of(reader, index);
    key_table_clear(&checker->rows.tables[index]);
    bool is_repeated = variable_is_repeated(reader->values.spec, variable);
    if (is_repeated && !check_letter_counts(reader, index)) return false;
    const struct graph *graph = variable->graph;
    if (!graph || index != larger(graph->start, graph->end)) return true;
    const char *fault = graph_find_fault(&reader->values, graph);
    if (!fault) return true;
    return read_fail(at_last_line(reader), "the graph %s, which breaks %s", fault,
                     text_of(reader, graph->place));
}

bool spec_check(const struct spec *spec, struct bytes input, struct error *error)
{
    LOCAL_ARENA(arena);
    struct reader reader = {
        .values = values_new(&arena, spec),
        .on_token = check_token,
        .on_count = check_rules,
        .on_run_end = check_run,
        .on_round_end = check_round,
        .error = error,
    };
    struct checker checker = {.rows = distinct_rows_new(&reader.values), .last_line = 1};
    checker.letters = arena_alloc(&arena, spec->variables.count, sizeof *checker.letters);
    reader.context = &checker;
    return read_input(&reader, input) && check_sums(&reader, false);
}
