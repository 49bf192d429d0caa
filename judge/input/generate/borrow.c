/* Picks texts that fit the alphabet, and copies them with a slip here and there. */
#include "input/generate/borrow.h"

#include "base/file.h"

#include <string.h>

enum purpose { TO_BORROW = 400, TO_SLIP, TO_FAVOUR };

enum { TRIES = 8, ODDS_OF_NEW_TEXT = 4, LONGEST_GAP = 3, FEW_PHRASES = 3 };

static bool borrows(const struct generator *generator, int variable)
{
    const struct variable *own = generator_variable(generator, variable);
    if (generator_shape(generator) != SHAPE_VARIED || own->kind != VARIABLE_STRING) return false;
    return !own->letter_counts.count && generator_habit(generator, variable, TO_BORROW) % 4;
}

static bool fits(const struct variable *variable, struct bytes text)
{
    for (size_t i = 0; i < text.length; i++)
        if (!variable->in_alphabet[(unsigned char)text.data[i]]) return false;
    return text.length > 0;
}

bool borrow_is_usable(const struct spec *spec, const char *phrase)
{
    LIST_EACH (variable, spec->variables)
        if (variable->kind == VARIABLE_STRING && fits(variable, bytes_of(phrase))) return true;
    return false;
}

/* Half of the inputs keep to a few phrases, so that those meet each other often. */
static const char *pick_phrase(struct generator *generator)
{
    struct strings phrases = generator->spec->phrases;
    uint64_t habit = key_with(generator->request.seed, TO_FAVOUR);
    uint64_t chance = random_next(&generator->random);
    if (habit % 2) chance = key_with(habit, (wide)(chance % FEW_PHRASES));
    uint64_t first = random_below(&chance, phrases.count);
    uint64_t second = random_below(&chance, phrases.count);
    return phrases.items[first < second ? first : second];
}

static struct bytes pick_any(struct generator *generator)
{
    bool has_phrases = generator->spec->phrases.count > 0;
    int64_t earlier = (int64_t)generator->strings.count;
    if (earlier && (!has_phrases || generator_below(generator, 3) == 0))
        return generator->strings.items[generator_below(generator, earlier)];
    return has_phrases ? bytes_of(pick_phrase(generator)) : (struct bytes){0};
}

/* Empty if none was found. */
static struct bytes pick(struct generator *generator, const struct variable *variable)
{
    for (int i = 0; i < TRIES; i++) {
        struct bytes text = pick_any(generator);
        if (fits(variable, text)) return text;
    }
    return (struct bytes){0};
}

void borrow_choose(struct generator *generator, int variable)
{
    const struct variable *own = generator_variable(generator, variable);
    generator->borrowed = (struct bytes){0};
    if (!borrows(generator, variable) || !variable_is_repeated(generator->spec, own)) return;
    if (generator_below(generator, ODDS_OF_NEW_TEXT)) generator->borrowed = pick(generator, own);
}

/* The whole text, or any part of it. */
static struct bytes cut(struct generator *generator, struct bytes text)
{
    if (!text.length || generator_below(generator, 2)) return text;
    size_t start = (size_t)generator_below(generator, (int64_t)text.length);
    size_t length = 1 + (size_t)generator_below(generator, (int64_t)(text.length - start));
    return (struct bytes){text.data + start, length};
}

/* A slip leaves a letter out, changes it, adds one before it, or swaps it with the one before.
 * Returns where the piece ends. */
static size_t copy_piece(struct generator *generator, struct bytes piece, int64_t odds_of_slip,
                         char *text, size_t at, size_t length)
{
    enum { LEAVE_OUT, CHANGE, ADD, SWAP, SLIP_COUNT };
    for (size_t i = 0; i < piece.length && at < length; i++) {
        int64_t slip = generator_below(generator, SLIP_COUNT * odds_of_slip);
        if (slip == CHANGE || slip == ADD) at++;
        if (slip == LEAVE_OUT || slip == CHANGE || at == length) continue;
        text[at] = piece.data[i];
        if (slip == SWAP && at) {
            text[at] = text[at - 1];
            text[at - 1] = piece.data[i];
        }
        at++;
    }
    return at;
}

static void write_pieces(struct generator *generator, int variable, char *text, size_t length)
{
    static const int64_t odds_of_slip[] = {4, 8, 16, 1000};
    uint64_t habit = generator_habit(generator, variable, TO_SLIP);
    int64_t odds = odds_of_slip[habit % COUNT_OF(odds_of_slip)];
    for (size_t at = 0; at < length; at += (size_t)generator_below(generator, LONGEST_GAP)) {
        struct bytes whole = pick(generator, generator_variable(generator, variable));
        if (!whole.length) return;
        at = copy_piece(generator, cut(generator, whole), odds, text, at, length);
    }
}

void borrow_write(struct generator *generator, int variable, struct span string)
{
    enum { MOST_REMEMBERED = 1000, LONGEST_REMEMBERED = 1000 };
    const struct variable *own = generator_variable(generator, variable);
    if (generator_shape(generator) != SHAPE_VARIED || own->kind != VARIABLE_STRING) return;
    char *text = generator->output.data + string.start;
    if (generator->borrowed.length == string.length)
        memcpy(text, generator->borrowed.data, string.length);
    else if (borrows(generator, variable) && !own->in_alphabet[' '])
        write_pieces(generator, variable, text, string.length);

    if (generator->strings.count == MOST_REMEMBERED || string.length > LONGEST_REMEMBERED) return;
    struct bytes copy = {str_copy_bytes(generator->arena, text, string.length), string.length};
    LIST_PUSH(generator->arena, &generator->strings, copy);
}
