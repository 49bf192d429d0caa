/* Opens an output and its answer, and checks that the rules allow the answer. */
#include "checker/pair.h"

#include "base/units.h"
#include "checker/number.h"

#include <math.h>
#include <string.h>
#include <strings.h>

static int64_t forgiven_ending_start(struct reader *reader, const struct spacing *spacing)
{
    int64_t end = reader->size;
    switch (spacing->file_end) {
    case END_NEWLINE:
        end = reader_run_start(reader, end, CR);
        return reader_byte(reader, end - 1) == '\n' ? reader_run_start(reader, end - 1, CR) : end;
    case END_EMPTY_LINES:
        return reader_run_start(reader, end, CR | LF);
    case END_SPACE:
        return reader_run_start(reader, end, spacing->separators);
    default:
        return end;
    }
}

static void open_side(struct reader *reader, int fd, const struct spacing *spacing)
{
    reader_open(reader, fd);
    if (spacing->skips_bom) reader_skip_bom(reader);
    reader_cut(reader, forgiven_ending_start(reader, spacing));
}

/* `token` holds its first bytes. */
static bool is_of_kind(struct pair *pair, int64_t start, const char *token)
{
    enum token_kind kind = pair->rules.token_kind;
    if (kind == TOKEN_YES_NO) return !strcasecmp(token, "yes") || !strcasecmp(token, "no");
    struct number number;
    int64_t value;
    if (!number_read(&pair->answer, start, pair->rules.spacing->separators, &number)) return false;
    if (kind == TOKEN_REAL) return true;
    if (kind == TOKEN_INT32 && (number.value < INT32_MIN || number.value > INT32_MAX)) return false;
    if (kind == TOKEN_INT64 && fabs(number.value) > 9e18 && !parse_integer(token, &value))
        return false;
    return number.is_canonical;
}

/* testlib's checkers fail, whatever the output, on an answer that they cannot read. */
static bool check_answer(struct pair *pair, struct error *error)
{
    static const char *const kind_names[] = {
        [TOKEN_INT32] = "a 32-bit integer", [TOKEN_INT64] = "a 64-bit integer",
        [TOKEN_INTEGER] = "an integer",     [TOKEN_REAL] = "a number",
        [TOKEN_YES_NO] = "YES or NO",
    };
    const struct compare_rules *rules = &pair->rules;
    struct reader *answer = &pair->answer;
    int64_t end = 0;
    if (!answer->size && !rules->reads_one_token) return true;
    do {
        char token[24] = "";
        int64_t start = reader_run_end(answer, end, rules->spacing->separators);
        end = reader_item_end(answer, start, rules->spacing->separators);
        for (int64_t i = 0; i < smaller(end - start, sizeof token - 1); i++)
            token[i] = (char)reader_byte(answer, start + i);
        if (!is_of_kind(pair, start, token)) {
            if (!pair_was_read(pair, error)) return false;
            return FAIL(error, "line %lld of the answer has \"%s\", where the checker %s needs %s",
                        (long long)reader_line_number(answer, start), token, rules->name,
                        kind_names[rules->token_kind]);
        }
        if (rules->reads_one_token) reader_cut(answer, end);
    } while (end < answer->size);
    return true;
}

bool pair_open(struct pair *pair, const struct comparison *comparison, struct strings flags,
               int output_fd, int answer_fd, struct error *error)
{
    if (!compare_rules_make(comparison, flags, &pair->rules, error)) return false;
    open_side(&pair->output, output_fd, pair->rules.spacing);
    open_side(&pair->answer, answer_fd, pair->rules.spacing);
    return pair->rules.token_kind == TOKEN_ANY || check_answer(pair, error);
}

bool pair_was_read(const struct pair *pair, struct error *error)
{
    int cause = pair->output.failure ? pair->output.failure : pair->answer.failure;
    if (!cause) return true;
    return FAIL(error, "cannot read the %s: %s", pair->output.failure ? "output" : "answer",
                strerror(cause));
}

bool pair_parts_in_token(struct pair *pair)
{
    struct reader *output = &pair->output, *answer = &pair->answer;
    int token_bytes = pair_is_token_byte(pair, reader_byte(output, output->at)) +
                      pair_is_token_byte(pair, reader_byte(answer, answer->at));
    if (token_bytes != 1) return token_bytes == 2;
    /* One token goes on where the other has just ended. */
    return pair_is_token_byte(pair, reader_byte(output, output->at - 1)) &&
           pair_is_token_byte(pair, reader_byte(answer, answer->at - 1));
}
