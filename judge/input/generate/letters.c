/* Fills strings by the shape, and then makes them what their properties ask. */
#include "input/generate/letters.h"

#include "input/generate/borrow.h"
#include "input/generate/varied.h"

#include <string.h>

enum purpose { TO_NARROW = 200, TO_FAVOUR, TO_REPEAT, TO_STRETCH };

enum { LONGEST_PERIOD = 5, RARE_LETTER_ODDS = 8, TRIES_PER_LETTER = 64 };

struct palette {
    char letters[SPEC_LETTERS];
    size_t count;
    size_t favourite; /* the index of one that stays the same throughout the run */
    size_t period;
    enum input_shape shape;
    bool is_skewed; /* most letters are the favourite, as a maze is mostly open */
};

static bool is_rationed(const struct variable *variable, char letter)
{
    LIST_EACH (count, variable->letter_counts)
        if (count->letter == letter && count->times.high < WIDE_HUGE) return true;
    return false;
}

static struct palette choose_palette(const struct generator *generator, int variable)
{
    const struct variable *own = generator_variable(generator, variable);
    const char *alphabet = own->alphabet ? own->alphabet : "0123456789";
    struct palette palette = {.shape = varied_shape(generator, variable)};
    for (const char *letter = alphabet; *letter; letter++)
        if (*letter != ' ' && !is_rationed(own, *letter))
            palette.letters[palette.count++] = *letter;
    if (!palette.count) palette.letters[palette.count++] = alphabet[strspn(alphabet, " ")];

    uint64_t narrowing = generator_habit(generator, variable, TO_NARROW);
    bool is_small = generator->request.scale <= SCALE_SMALL && generator->retries < 2;
    if (is_small && own->alphabet && palette.count > 4 && narrowing % 3)
        palette.count = 1 + narrowing % 3;
    palette.favourite = generator->request.seed % palette.count;
    palette.period = 2 + generator_habit(generator, variable, TO_REPEAT) % (LONGEST_PERIOD - 1);
    uint64_t favour = generator_habit(generator, variable, TO_FAVOUR);
    palette.is_skewed = !generator->retries && palette.count <= 4 && favour % 3 == 0;
    return palette;
}

static size_t choose_letter(struct generator *generator, const struct palette *palette,
                            size_t position, size_t length)
{
    size_t count = palette->count;
    if (generator->request.scale == SCALE_SMALLEST && !generator->retries) return 0;
    switch (palette->shape) {
    case SHAPE_ALL_LOWEST:
        return 0;
    case SHAPE_ALL_HIGHEST:
        return count - 1;
    case SHAPE_ALL_EQUAL:
    case SHAPE_ONE_LETTER:
        return palette->favourite;
    case SHAPE_SORTED:
        return position * count / length;
    case SHAPE_REVERSED:
        return count - 1 - position * count / length;
    case SHAPE_FEW_VALUES:
        return (palette->favourite + (size_t)generator_below(generator, 2)) % count;
    case SHAPE_EXTREMES: /* the worst for a naive search: one letter, and another at the end */
        return position + 1 < length ? 0 : count - 1;
    case SHAPE_PERIODIC:
        return position % palette->period % count;
    default:
        if (palette->is_skewed && generator_below(generator, RARE_LETTER_ODDS))
            return palette->favourite;
        return (size_t)generator_below(generator, (int64_t)count);
    }
}

/* Keeps each bracket that can still be balanced, and turns the others. */
static void balance(char *text, size_t length)
{
    size_t depth = 0;
    for (size_t i = 0; i < length; i++) {
        if (depth == 0) text[i] = '(';
        if (depth >= length - i) text[i] = ')';
        depth = text[i] == '(' ? depth + 1 : depth - 1;
    }
}

static void add_spaces(struct generator *generator, char *text, size_t length)
{
    for (size_t i = 1; i + 1 < length; i++)
        if (text[i - 1] != ' ' && generator_below(generator, RARE_LETTER_ODDS) == 0) text[i] = ' ';
}

/* Random letters seldom stand in long blocks. */
static void stretch(struct generator *generator, int variable, char *text, size_t length)
{
    static const int64_t mean_blocks[] = {1, 1, 1, 2, 4, 16};
    uint64_t habit = generator_habit(generator, variable, TO_STRETCH);
    int64_t mean = mean_blocks[habit % COUNT_OF(mean_blocks)];
    for (size_t i = 1; i < length && mean > 1; i++)
        if (generator_below(generator, mean)) text[i] = text[i - 1];
}

static void mirror_earlier_rows(const struct generator *generator, const struct plan *plan,
                                char *text, size_t length)
{
    size_t row = plan->spans.count;
    for (size_t column = 0; column < row && column < length; column++) {
        struct span earlier = plan->spans.items[column];
        if (row < earlier.length) text[column] = generator->output.data[earlier.start + row];
    }
}

void letters_add(struct generator *generator, int variable, size_t length)
{
    const struct variable *own = generator_variable(generator, variable);
    struct plan *plan = &generator->plans[variable];
    struct text *output = &generator->output;
    bool is_signed = own->kind == VARIABLE_LONG && own->long_least <= -WIDE_HUGE;
    if (is_signed && generator_below(generator, 2)) text_add(output, "-");

    struct palette palette = choose_palette(generator, variable);
    struct span span = {output->length, length};
    char chunk[SPEC_LETTERS];
    for (size_t done = 0; done < length;) {
        size_t count = 0;
        for (; count < sizeof chunk && done < length; done++)
            chunk[count++] = palette.letters[choose_letter(generator, &palette, done, length)];
        text_add_bytes(output, chunk, count);
    }
    if (!length) return;
    char *text = output->data + span.start;
    if (generator_shape(generator) == SHAPE_VARIED) stretch(generator, variable, text, length);
    if (own->kind == VARIABLE_LONG && *text == '0' && (length > 1 || own->long_least)) *text = '1';
    if (own->in_alphabet[' ']) add_spaces(generator, text, length);
    borrow_write(generator, variable, span);
    if (own->is_brackets) balance(text, length);
    for (size_t i = 0; own->is_palindrome && i < length / 2; i++) text[length - 1 - i] = text[i];

    if (!own->is_symmetric && !own->letter_counts.count) return;
    /* Those of a row that is made again are gone. */
    while (plan->spans.count && plan->spans.items[plan->spans.count - 1].start >= span.start)
        plan->spans.count--;
    if (own->is_symmetric) mirror_earlier_rows(generator, plan, text, length);
    LIST_PUSH(generator->arena, &plan->spans, span);
}

/* At a place that no other counted letter has taken. */
static bool place_letter(struct generator *generator, const struct plan *plan,
                         struct key_table *taken, char letter)
{
    for (size_t tries = TRIES_PER_LETTER * (taken->count + 1); tries && plan->spans.count;
         tries--) {
        struct span span =
            plan->spans.items[generator_below(generator, (int64_t)plan->spans.count)];
        size_t offset = span.start + (size_t)generator_below(generator, (int64_t)span.length);
        if (!key_table_add(generator->arena, taken, offset)) continue;
        generator->output.data[offset] = letter;
        return true;
    }
    return false;
}

bool letters_place_counted(struct generator *generator, int variable)
{
    const struct variable *own = generator_variable(generator, variable);
    struct plan *plan = &generator->plans[variable];
    struct key_table taken = {0};
    wide spare = 0;
    LIST_EACH (span, plan->spans) spare += (wide)span->length;
    LIST_EACH (count, own->letter_counts) spare -= count->times.low;
    bool is_placed = spare >= 0;
    LIST_EACH (count, own->letter_counts) {
        wide most_extra = count->times.high < WIDE_HUGE ? count->times.high - count->times.low : 0;
        most_extra = wide_max(wide_min(most_extra, spare / 2), 0);
        wide extra = generator_below(generator, 2)
                         ? most_extra
                         : random_within(&generator->random, (struct range){0, most_extra});
        spare -= extra;
        for (wide i = 0; is_placed && i < count->times.low + extra; i++)
            is_placed = place_letter(generator, plan, &taken, count->letter);
    }
    plan->spans.count = 0;
    return is_placed;
}
