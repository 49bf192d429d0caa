/* Compares an output with its answer, and words the first difference. */
#include "checker/compare.h"

#include "base/escape.h"
#include "base/units.h"
#include "checker/excerpt.h"
#include "checker/match.h"

enum { QUOTE_COLUMNS = 30 };

static const char *quote(struct arena *arena, struct reader *reader, int64_t start, int64_t end)
{
    struct excerpt excerpt = excerpt_of(arena, reader, start, reader->at, end, QUOTE_COLUMNS);
    return str_format(arena, "\"%s\"", excerpt.text);
}

/* The token or the blanks at the cursor. */
static const char *describe(struct arena *arena, const struct pair *pair, struct reader *reader,
                            bool is_in_token)
{
    byte_set separators = pair->rules.spacing->separators, blanks = separators & ~LF;
    int64_t at = reader->at;
    int byte = reader_byte(reader, at);
    if (is_in_token || pair_is_token_byte(pair, byte))
        return quote(arena, reader, reader_item_start(reader, at, separators),
                     reader_item_end(reader, at, separators));
    if (byte == EOF) return reader->size ? "the end of the output" : "no output";
    if (byte != '\n') return quote(arena, reader, at, reader_run_end(reader, at, blanks));
    int before =
        reader_byte(reader, reader_run_start(reader, at, pair->rules.spacing->forgiven & ~LF) - 1);
    return before == '\n' || before == EOF ? "an empty line" : "a line break";
}

/* Of the token at the cursor, within its line. */
static int64_t token_number(struct reader *reader, byte_set separators)
{
    int64_t start = reader_item_start(reader, reader->at, separators), number = 1;
    int64_t at = reader_run_end(reader, reader_item_start(reader, start, LF), separators);
    for (; at < start && !reader->failure; number++)
        at = reader_run_end(reader, reader_item_end(reader, at, separators), separators);
    return number;
}

static struct check wrong_answer(const char *headline, struct position position)
{
    return (struct check){.verdict = VERDICT_WA, .message = headline, .position = position};
}

static struct check judge_error(struct arena *arena, const struct error *error)
{
    return (struct check){.verdict = VERDICT_JE, .message = escape_line(arena, error->message)};
}

static struct position ordered_position(struct pair *pair, bool is_in_token)
{
    struct reader *output = &pair->output, *answer = &pair->answer;
    byte_set separators = pair->rules.spacing->separators;
    bool has_ended = !is_in_token && output->at == output->size;
    struct reader *side = has_ended ? answer : output;

    struct position position = {.line = reader_line_number(side, side->at)};
    if (is_in_token || pair_is_token_byte(pair, reader_byte(output, output->at)))
        position.token = token_number(output, separators);
    else if (pair_is_token_byte(pair, reader_byte(answer, answer->at)))
        position.token = token_number(answer, separators);
    return position;
}

static struct check ordered_difference(struct arena *arena, struct pair *pair)
{
    bool is_in_token = pair_parts_in_token(pair);
    struct position position = ordered_position(pair, is_in_token);
    const char *expected = describe(arena, pair, &pair->answer, is_in_token);
    const char *got = describe(arena, pair, &pair->output, is_in_token);

    struct text headline = {.arena = arena};
    text_printf(&headline, "line %lld", (long long)position.line);
    if (position.token) text_printf(&headline, ", token %lld", (long long)position.token);
    text_printf(&headline, ": expected %s, got %s", expected, got);
    return wrong_answer(headline.data, position);
}

static struct check unordered_difference(struct arena *arena, struct pair *pair)
{
    const struct spacing *spacing = pair->rules.spacing;
    bool is_surplus = pair->output.at != NOWHERE;
    struct reader *side = is_surplus ? &pair->output : &pair->answer;
    if (side->at == NOWHERE)
        return wrong_answer("the output differs from the answer in more than its order",
                            (struct position){0});

    int64_t end = reader_item_end(side, side->at, spacing->is_free ? spacing->separators : LF);
    const char *item = quote(arena, side, side->at, reader_run_start(side, end, BLANKS));
    long long line = reader_line_number(side, side->at);
    const char *headline =
        is_surplus ? str_format(arena, "line %lld: got one %s more than expected", line, item)
                   : str_format(arena, "line %lld of the answer, %s, is missing", line, item);
    return wrong_answer(headline, (struct position){.line = line});
}

struct check compare(struct arena *arena, const struct comparison *comparison, struct strings flags,
                     int output_fd, int answer_fd)
{
    struct pair pair;
    struct error error;
    if (!pair_open(&pair, comparison, flags, output_fd, answer_fd, &error))
        return judge_error(arena, &error);
    if (match_or_locate(&pair)) return (struct check){.verdict = VERDICT_AC, .message = ""};

    struct check difference = pair.rules.is_unordered ? unordered_difference(arena, &pair)
                                                      : ordered_difference(arena, &pair);
    return pair_was_read(&pair, &error) ? difference : judge_error(arena, &error);
}

bool compare_knows_standard(const char *name)
{
    return compare_rules_of_standard(name) != NULL;
}
