/* Lines, arrays, choices and repeats. A round or an element that fails is made again. */
#include "input/generate/walk.h"

#include "input/generate/borrow.h"
#include "input/generate/choose.h"
#include "input/generate/letters.h"

#include <string.h>

/* The last of many distinct rows may take as many tries as there are rows. */
enum { RETRIES = 24, RETRIES_PER_EARLIER_ROW = 16, MOST_STEPS = SPEC_MAX_INPUT_BYTES };

static bool has_room(struct generator *generator, wide more_bytes)
{
    bool is_over = (wide)generator->output.length + more_bytes > SPEC_MAX_INPUT_BYTES;
    generator->is_too_large |= is_over || generator->steps > MOST_STEPS;
    return !generator->is_too_large;
}

static void separate(struct text *output)
{
    if (output->length && output->data[output->length - 1] != '\n') text_add_bytes(output, " ", 1);
}

static bool add_value(struct generator *generator, int variable)
{
    const struct variable *own = generator_variable(generator, variable);
    struct text *output = &generator->output;
    if (own->kind == VARIABLE_STRING) borrow_choose(generator, variable);
    if (!choose_value(generator, variable)) return false;
    wide value = generator->values.slots[variable].value;
    struct bytes letters = {0};
    separate(output);
    if (own->kind == VARIABLE_NUMBER) {
        char digits[WIDE_TEXT_BYTES];
        text_add_bytes(output, digits, wide_print(digits, value, own->decimals));
    } else if (own->kind == VARIABLE_WORD) {
        text_add(output, own->words.items[value]);
    } else {
        if (!has_room(generator, value)) return false;
        size_t start = output->length;
        letters_add(generator, variable, (size_t)value);
        generator->steps += (int64_t)value / SPEC_LETTERS;
        letters = (struct bytes){text_string(output) + start, output->length - start};
    }
    bool is_whole = own->letter_counts.count && !variable_is_repeated(generator->spec, own);
    bool is_good = !is_whole || letters_place_counted(generator, variable);
    is_good = is_good && distinct_rows_add(&generator->rows, &generator->values, variable, letters);
    if (!is_good) generator->stuck_variable = variable;
    return is_good;
}

static void start_run(struct generator *generator, int variable)
{
    struct plan *plan = &generator->plans[variable];
    plan->spans.count = 0;
    values_start_run(&generator->values, variable);
    key_table_clear(&generator->rows.tables[variable]);
}

static bool end_run(struct generator *generator, int variable)
{
    const struct variable *own = generator_variable(generator, variable);
    values_end_run(&generator->values, variable);
    if (!own->letter_counts.count || !variable_is_repeated(generator->spec, own)) return true;
    generator->stuck_variable = variable;
    return letters_place_counted(generator, variable);
}

static bool walk_nodes(struct generator *generator, struct nodes nodes);

static bool starts_with_closing_line(const struct generator *generator, const struct node *repeat,
                                     size_t start)
{
    if (!repeat->closing.count) return false;
    const char *next = text_string(&generator->output) + start;
    LIST_EACH (word, repeat->closing) {
        if (!str_starts_with(next, *word)) return false;
        next += strlen(*word);
        if (*next != ' ' && *next != '\n') return false;
        next++;
    }
    return next[-1] == '\n';
}

/* A round of the repeat, or with none, an element of the variable's array. */
static bool try_round(struct generator *generator, const struct node *repeat, int variable)
{
    generator->values.position = generator_frame(generator).position;
    generator->steps++;
    if (!repeat) return add_value(generator, variable);
    size_t start = generator->output.length;
    values_start_round(&generator->values, repeat);
    for (int i = repeat->first_variable;
         repeat == generator->spec->tests && i < repeat->end_variable; i++)
        generator->plans[i].seed = random_next(&generator->random);
    return walk_nodes(generator, repeat->children) &&
           !starts_with_closing_line(generator, repeat, start);
}

static bool make_round(struct generator *generator, const struct node *repeat, int variable)
{
    struct frame *frame = &generator->frames[generator->depth - 1];
    size_t length = generator->output.length,
           sum_bytes = generator->spec->sums.count * sizeof(wide);
    int depth = generator->depth, retries = generator->retries;
    int64_t most_retries = RETRIES + RETRIES_PER_EARLIER_ROW * frame->position;
    wide sums[SPEC_MAX_SUMS];
    memcpy(sums, generator->values.sums, sum_bytes);
    for (frame->retries = 0; frame->retries <= most_retries; frame->retries++) {
        int64_t steps = generator->steps;
        generator->retries = retries + frame->retries;
        bool is_made = try_round(generator, repeat, variable);
        generator->depth = depth;
        generator->retries = retries;
        if (is_made) return has_room(generator, 0);
        generator->effort_left -= generator->steps - steps;
        if (generator->effort_left < 0 || generator->is_too_large) break;
        generator->output.length = length;
        text_add(&generator->output, "");
        memcpy(generator->values.sums, sums, sum_bytes);
    }
    return false;
}

static bool make_rounds(struct generator *generator, const struct expr *count_expr,
                        const struct node *repeat, int variable)
{
    int unwritten = spec_unwritten_count(generator->spec, count_expr);
    bool is_unset = unwritten != NO_VARIABLE && !generator->values.slots[unwritten].is_set;
    if (is_unset && !choose_value(generator, unwritten)) return false;
    wide count = values_evaluate(&generator->values, count_expr, 1).low;
    if (count < 0 || !has_room(generator, 2 * count)) return false;

    int64_t outer_position = generator->values.position;
    struct frame *frame = &generator->frames[generator->depth++];
    for (*frame = (struct frame){.count = (int64_t)count}; frame->position < count;
         frame->position++) {
        generator->effort_left += RETRIES_PER_EARLIER_ROW * (generator->retries == 0);
        if (!make_round(generator, repeat, variable)) return false;
    }
    generator->depth--;
    generator->values.position = outer_position;
    return true;
}

static bool add_item(struct generator *generator, const struct item *item)
{
    if (item->literal) {
        separate(&generator->output);
        text_add(&generator->output, item->literal);
        return true;
    }
    const struct expr *length = generator_variable(generator, item->variable)->length;
    if (!length) return add_value(generator, item->variable);
    start_run(generator, item->variable);
    return make_rounds(generator, length, NULL, item->variable) &&
           end_run(generator, item->variable);
}

static bool walk_line(struct generator *generator, const struct node *line)
{
    LIST_EACH (item, line->items)
        if (!add_item(generator, item)) return false;
    text_add_bytes(&generator->output, "\n", 1);
    return true;
}

/* With one kind of query, the last is of any kind, so that something is asked. */
static bool walk_choice(struct generator *generator, const struct node *choice)
{
    struct frame frame = generator_frame(generator);
    size_t kind = (size_t)generator_below(generator, (int64_t)choice->children.count);
    if (generator_shape(generator) == SHAPE_ONE_QUERY_KIND && frame.position + 1 < frame.count)
        kind = generator->request.seed % choice->children.count;
    return walk_line(generator, choice->children.items[kind]);
}

static bool walk_repeat(struct generator *generator, const struct node *repeat)
{
    for (int i = repeat->first_variable; i < repeat->end_variable; i++)
        if (variable_runs_with(generator_variable(generator, i), repeat)) start_run(generator, i);
    if (!make_rounds(generator, repeat->count, repeat, NO_VARIABLE)) return false;
    for (int i = repeat->first_variable; i < repeat->end_variable; i++)
        if (variable_runs_with(generator_variable(generator, i), repeat) && !end_run(generator, i))
            return false;
    if (repeat->closing.count)
        text_printf(&generator->output, "%s\n", str_join(generator->arena, repeat->closing, " "));
    return true;
}

static bool walk_nodes(struct generator *generator, struct nodes nodes)
{
    LIST_EACH (node, nodes) {
        if ((*node)->kind == NODE_LINE && !walk_line(generator, *node)) return false;
        if ((*node)->kind == NODE_CHOICE && !walk_choice(generator, *node)) return false;
        if ((*node)->kind == NODE_REPEAT && !walk_repeat(generator, *node)) return false;
    }
    return true;
}

bool walk_layout(struct generator *generator)
{
    for (size_t i = 0; i < generator->spec->variables.count; i++)
        generator->plans[i].seed = random_next(&generator->random);
    return walk_nodes(generator, generator->spec->layout);
}
