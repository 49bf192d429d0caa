/* Compares in order: a word at a time while the files agree, and by the rules elsewhere. */
#include "checker/ordered.h"

#include "checker/number.h"

#include <ctype.h>
#include <endian.h>
#include <math.h>
#include <string.h>

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static uint64_t load_word(const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return le64toh(word);
}

/* The sums carry into the top bit of each byte from 'A' on, and of each byte past 'Z'. */
static uint64_t lower_case(uint64_t word)
{
    uint64_t ascii = word & EACH_BYTE(0x7f);
    uint64_t capitals = (ascii + EACH_BYTE(0x80 - 'A')) & ~(ascii + EACH_BYTE(0x7f - 'Z')) & ~word;
    return word | (capitals & EACH_BYTE(0x80)) >> 2;
}

/* Where the next line starts, if only forgiven blanks come before it; else NULL. */
static const char *next_line(const char *at, const char *end, byte_set forgiven)
{
    for (; *at != '\n'; at++)
        if (at + 1 == end || !byte_in(*at, forgiven)) return NULL;
    return at + 1;
}

/* The fast path, a word at a time within the blocks at hand. It forgives by itself what can differ
 * on every line, and leaves all else to `step`. */
static void skip_alike(struct pair *pair)
{
    struct bytes output = reader_window(&pair->output, pair->output.at);
    struct bytes answer = reader_window(&pair->answer, pair->answer.at);
    const char *got = output.data, *got_end = got + output.length;
    const char *wanted = answer.data, *wanted_end = wanted + answer.length;
    byte_set forgiven = pair->rules.spacing->forgiven;
    while (got_end - got >= 8 && wanted_end - wanted >= 8) {
        uint64_t differing = load_word(got) ^ load_word(wanted);
        if (differing && pair->rules.ignores_case)
            differing = lower_case(load_word(got)) ^ lower_case(load_word(wanted));
        if (!differing) {
            got += 8, wanted += 8;
            continue;
        }
        unsigned alike = (unsigned)__builtin_ctzll(differing) / 8;
        got += alike, wanted += alike;
        const char *got_next = next_line(got, got_end, forgiven);
        const char *wanted_next = next_line(wanted, wanted_end, forgiven);
        if (!got_next || !wanted_next) break;
        got = got_next, wanted = wanted_next;
    }
    pair->output.at += got - output.data;
    pair->answer.at += wanted - answer.data;
}

static bool is_tolerated(const struct compare_rules *rules, const struct number *got,
                         const struct number *wanted)
{
    /* 3.000 is 3, and -0 is 0; but 0011 and 11 may well be strings of bits. */
    if (wanted->is_integer && !rules->tolerates_integers) {
        bool may_be_bits = got->is_integer && got->is_negative == wanted->is_negative;
        return !may_be_bits && number_equals(got, wanted);
    }
    double error = fabs(got->value - wanted->value);
    if (!isfinite(error)) return false;
    return error <= rules->absolute_error || error <= rules->relative_error * fabs(wanted->value);
}

static bool forgive_number(struct pair *pair)
{
    struct reader *output = &pair->output, *answer = &pair->answer;
    byte_set separators = pair->rules.spacing->separators;
    int64_t alike = output->at - reader_item_start(output, output->at, separators);
    struct number got, wanted;
    if (!number_read(answer, answer->at - alike, separators, &wanted)) return false;
    if (!number_read(output, output->at - alike, separators, &got)) return false;
    if (!is_tolerated(&pair->rules, &got, &wanted)) return false;
    output->at = got.end;
    answer->at = wanted.end;
    return true;
}

/* What one side has beyond the end of the other is best told by its next token. */
static void move_to_token(struct reader *reader, byte_set separators)
{
    int64_t token = reader_run_end(reader, reader->at, separators);
    if (token < reader->size) reader->at = token;
}

static bool has_only_blank_lines_more(struct pair *pair)
{
    struct reader *output = &pair->output;
    if (pair->answer.at != pair->answer.size) return false;
    bool is_at_line_end = !pair->answer.size || reader_byte(output, output->at) == '\n';
    return is_at_line_end && reader_run_end(output, output->at, BLANKS | LF) == output->size;
}

static bool forgive_ending(struct pair *pair)
{
    struct reader *output = &pair->output;
    const struct spacing *spacing = pair->rules.spacing;
    if (spacing->file_end == END_EMPTY_LINES && has_only_blank_lines_more(pair)) {
        output->at = output->size;
        return true;
    }
    move_to_token(output, spacing->separators);
    move_to_token(&pair->answer, spacing->separators);
    return false;
}

static bool forgive_spacing(struct pair *pair)
{
    struct reader *output = &pair->output, *answer = &pair->answer;
    const struct spacing *spacing = pair->rules.spacing;
    int64_t output_next = reader_run_end(output, output->at, spacing->forgiven);
    int64_t answer_next = reader_run_end(answer, answer->at, spacing->forgiven);
    int got = reader_byte(output, output_next), wanted = reader_byte(answer, answer_next);
    bool ends_line = got == '\n' || wanted == '\n', ends_file = got == EOF || wanted == EOF;
    if (!spacing->is_free && !ends_line && !ends_file) return false;
    output->at = output_next;
    answer->at = answer_next;
    if (ends_file) return forgive_ending(pair);
    return !ends_line || got == wanted;
}

/* Whether the white space round the cursor starts the file or holds a line break. */
static bool is_between_lines(struct reader *reader)
{
    int64_t start = reader_run_start(reader, reader->at, WHITE_SPACE);
    int64_t end = reader_run_end(reader, start, WHITE_SPACE & ~(CR | LF));
    return !start || byte_in(reader_byte(reader, end), CR | LF);
}

static bool forgive_empty_lines(struct pair *pair)
{
    struct reader *output = &pair->output, *answer = &pair->answer;
    if (is_between_lines(output) != is_between_lines(answer)) return false;
    move_to_token(output, WHITE_SPACE);
    move_to_token(answer, WHITE_SPACE);
    return output->at < output->size && answer->at < answer->size;
}

/* Moves past one byte that is alike, or one difference that is forgiven. */
static bool step(struct pair *pair, int got, int wanted)
{
    if (got == wanted || (pair->rules.ignores_case && tolower(got) == tolower(wanted))) {
        pair->output.at++;
        pair->answer.at++;
        return true;
    }
    if (pair_parts_in_token(pair)) return pair->rules.has_tolerance && forgive_number(pair);
    if (pair->rules.skips_empty_lines) return forgive_empty_lines(pair);
    return forgive_spacing(pair);
}

bool ordered_match(struct pair *pair)
{
    for (;;) {
        skip_alike(pair);
        int got = reader_byte(&pair->output, pair->output.at);
        int wanted = reader_byte(&pair->answer, pair->answer.at);
        if (got == EOF && wanted == EOF) return true;
        if (!step(pair, got, wanted)) return false;
    }
}
