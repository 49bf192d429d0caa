/* Tries each common cause of a mismatch against the two files. */
#include "checker/mismatch_hint.h"

#include "base/escape.h"
#include "base/units.h"
#include "checker/match.h"
#include "checker/number.h"
#include "checker/unordered.h"

#include <ctype.h>
#include <math.h>

struct evidence {
    struct arena *arena;
    struct pair *pair;
    const struct comparison *comparison;
    struct strings flags;
    bool is_huge; /* too large to hash every line or parse every number for a mere hint */
};

#define HUGE_BYTES (16 * MIB)

/* Tolerances worth suggesting, as negative powers of ten. */
enum { FINEST_DIGITS = 9, COARSEST_DIGITS = 2 };

/* Options on top of the user's own. */
struct leniency {
    enum compare_mode mode;
    bool ignore_case;
    int digits; /* 0 for no other tolerance */
};

static bool passes_under(const struct evidence *evidence, const struct comparison *other)
{
    struct pair pair;
    struct error error;
    int output_fd = evidence->pair->output.fd, answer_fd = evidence->pair->answer.fd;
    if (!pair_open(&pair, other, evidence->flags, output_fd, answer_fd, &error)) return false;
    return match_only(&pair);
}

static bool passes(const struct evidence *evidence, struct leniency leniency)
{
    struct comparison other = *evidence->comparison;
    other.mode = leniency.mode;
    other.ignore_case |= leniency.ignore_case;
    if (leniency.digits) {
        other.has_tolerance = true;
        other.tolerance = pow(10, -leniency.digits);
    }
    /* Either option puts `tokens` in the place of these. */
    bool gives_way = other.mode == COMPARE_ICPC || other.mode == COMPARE_STANDARD;
    if (gives_way && (leniency.ignore_case || leniency.digits)) other.mode = COMPARE_TOKENS;
    return passes_under(evidence, &other);
}

/* Drops whatever a leniency that passes can do without. */
static struct leniency tighten(const struct evidence *evidence, struct leniency least)
{
    enum compare_mode own = evidence->comparison->mode;
    if (passes(evidence, (struct leniency){own, least.ignore_case, least.digits}))
        least.mode = own;
    else if (passes(evidence, (struct leniency){COMPARE_LINES, least.ignore_case, least.digits}))
        least.mode = COMPARE_LINES;
    if (passes(evidence, (struct leniency){least.mode, false, least.digits}))
        least.ignore_case = false;
    if (!least.digits || passes(evidence, (struct leniency){least.mode, least.ignore_case, 0}))
        return (struct leniency){least.mode, least.ignore_case, 0};
    least.digits = FINEST_DIGITS;
    while (least.digits > COARSEST_DIGITS && !passes(evidence, least)) least.digits--;
    return least;
}

static const char *describe(const struct evidence *evidence, struct leniency leniency)
{
    static const char *const mode_causes[] = {
        [COMPARE_LINES] = "invisible bytes",
        [COMPARE_TOKENS] = "spacing",
        [COMPARE_UNORDERED] = "the order of lines",
    };
    struct arena *arena = evidence->arena;
    struct strings causes = {0};
    struct text options = {.arena = arena};
    if (leniency.mode != evidence->comparison->mode) {
        strings_push(arena, &causes, mode_causes[leniency.mode]);
        text_printf(&options, " --compare %s", compare_mode_names[leniency.mode]);
    }
    if (leniency.ignore_case) {
        strings_push(arena, &causes, "letter case");
        text_add(&options, " --ignore-case");
    }
    if (leniency.digits) {
        strings_push(arena, &causes, "precision");
        text_printf(&options, " --tolerance 1e-%d", leniency.digits);
    }
    if (!causes.count) return NULL;
    const char *last = causes.items[--causes.count];
    if (!causes.count)
        return str_format(arena, "it differs only in %s;%s would pass", last, options.data);
    return str_format(arena, "it differs only in %s and %s;\n%s would pass",
                      str_join(arena, causes, ", "), last, options.data);
}

static const char *describe_passing_option(const struct evidence *evidence)
{
    struct leniency in_order = {COMPARE_TOKENS, true, evidence->is_huge ? 0 : COARSEST_DIGITS};
    struct leniency in_any_order = {COMPARE_UNORDERED, true, 0};
    if (passes(evidence, in_order)) return describe(evidence, tighten(evidence, in_order));
    if (evidence->is_huge || !passes(evidence, in_any_order)) return NULL;
    return describe(evidence, tighten(evidence, in_any_order));
}

static const char *find_passing_option(const struct evidence *evidence)
{
    const char *hint = describe_passing_option(evidence);
    if (!hint || !evidence->comparison->offers_remembering) return hint;
    return str_format(evidence->arena,
                      "%s;\nif the problem allows that, add --remember too, and it is kept", hint);
}

static long long count_lines(struct reader *reader)
{
    return reader->size ? reader_line_number(reader, reader->size - 1) : 0;
}

static const char *find_missing_output(const struct evidence *evidence)
{
    struct pair *pair = evidence->pair;
    if (!pair->output.size) return "the output is empty";
    if (pair->output.at != pair->output.size) return NULL;
    /* A last token that is too short is more likely just wrong. */
    int64_t token_end = reader_item_end(&pair->answer, pair->answer.at, WHITE_SPACE);
    bool is_last_token = reader_run_end(&pair->answer, token_end, WHITE_SPACE) == pair->answer.size;
    if (is_last_token && pair_parts_in_token(pair)) return NULL;
    long long lines = count_lines(&pair->output), wanted = count_lines(&pair->answer);
    if (lines >= wanted) return "the output is right so far, but is cut short in its last line";
    return str_format(evidence->arena,
                      "the output is right so far, but is cut short after %lld of %lld lines",
                      lines, wanted);
}

static bool line_has_words(struct reader *reader)
{
    int64_t end = reader_item_end(reader, reader->at, LF);
    for (int64_t at = reader_item_start(reader, reader->at, LF); at < end; at++)
        if (isalpha(reader_byte(reader, at))) return true;
    return false;
}

static const char *find_extra_output(const struct evidence *evidence)
{
    struct pair *pair = evidence->pair;
    if (!pair->answer.size) return "the answer is empty";
    /* More lines like the answer's own are as likely a wrong result. */
    bool has_places = pair->output.at != NOWHERE && pair->answer.at != NOWHERE;
    bool looks_like_debug_text =
        has_places && line_has_words(&pair->output) && !line_has_words(&pair->answer);
    long long extra =
        evidence->is_huge ? 0 : count_lines(&pair->output) - count_lines(&pair->answer);
    if (extra > 0 && unordered_has_answer_within(pair, LF))
        return str_format(evidence->arena, "the answer is all there, with %lld extra line%s%s",
                          extra, plural((size_t)extra),
                          looks_like_debug_text ? "; debug text belongs on stderr" : "");
    if (pair->answer.at == pair->answer.size && !pair_parts_in_token(pair))
        return "the answer is all there, but extra output follows it";
    bool has_word_for_number = isalpha(reader_byte(&pair->output, pair->output.at)) &&
                               isdigit(reader_byte(&pair->answer, pair->answer.at));
    if (has_word_for_number && !evidence->is_huge && unordered_has_answer_within(pair, WHITE_SPACE))
        return "the answer is all there, among extra words; print no prompts or labels";
    return NULL;
}

static bool read_number_at_cursor(struct pair *pair, struct reader *reader, struct number *number)
{
    byte_set separators = pair->rules.spacing->separators;
    return number_read(reader, reader_item_start(reader, reader->at, separators), separators,
                       number);
}

/* Of a short integer. A modulus of 0 stands for 2^64. */
static uint64_t residue(const struct number *number, uint64_t modulus)
{
    uint64_t value = 0;
    for (int i = 0; i < number->digit_count + number->exponent; i++) {
        value = value * 10 + (uint64_t)(i < number->digit_count ? number->digits[i] - '0' : 0);
        if (modulus) value %= modulus;
    }
    return number->is_negative && value ? modulus - value : value;
}

static const char *find_equal_residues(const struct number *got, const struct number *wanted)
{
    static const struct {
        uint64_t modulus;
        bool is_prime; /* so the answer is a remainder */
        const char *hint;
    } moduli[] = {
        {0, false, "off by a multiple of 2^64, so a 64-bit integer probably overflowed"},
        {UINT64_C(1) << 32, false,
         "off by a multiple of 2^32, so a 32-bit integer probably overflowed"},
        {1000000007, true, "equal modulo 1000000007, so a last reduction is probably missing"},
        {998244353, true, "equal modulo 998244353, so a last reduction is probably missing"},
    };
    if (!got->is_canonical || !wanted->is_canonical) return NULL;
    if (fabs(got->value) > 0x1p64 || fabs(wanted->value) > 0x1p128) return NULL;
    for (size_t i = 0; i < COUNT_OF(moduli); i++) {
        uint64_t modulus = moduli[i].modulus;
        if (moduli[i].is_prime && (wanted->is_negative || wanted->value >= (double)modulus))
            continue;
        if (residue(got, modulus) == residue(wanted, modulus)) return moduli[i].hint;
    }
    return NULL;
}

static const char *explain_exact_integer(const struct evidence *evidence)
{
    static const struct {
        const char *name;
        double tolerance;
    } standards[] = {{"rcmp4", 1e-4}, {"rcmp6", 1e-6}, {"rcmp9", 1e-9}};
    const char *cause = "the tolerance does not apply to an answer that is written as an integer";
    for (size_t i = 0; i < COUNT_OF(standards) && !evidence->is_huge; i++) {
        struct comparison other = {COMPARE_STANDARD, .standard = standards[i].name};
        if (standards[i].tolerance > evidence->comparison->tolerance) continue;
        if (!passes_under(evidence, &other)) break;
        return str_format(evidence->arena,
                          "%s;\n--checker %s, in place of the tolerance, would pass", cause,
                          standards[i].name);
    }
    return str_format(evidence->arena,
                      "%s;\nif it is a real number, write it with .0 in the answer", cause);
}

static const char *find_number_fault(const struct evidence *evidence)
{
    struct pair *pair = evidence->pair;
    const struct compare_rules *rules = &pair->rules;
    struct number got, wanted;
    if (rules->is_unordered || !pair_parts_in_token(pair)) return NULL;
    if (!read_number_at_cursor(pair, &pair->output, &got)) return NULL;
    if (!read_number_at_cursor(pair, &pair->answer, &wanted)) return NULL;
    const char *hint = find_equal_residues(&got, &wanted);
    if (hint || !rules->has_tolerance) return hint;
    double error = fabs(got.value - wanted.value) / fmax(1, fabs(wanted.value));
    if (wanted.is_integer && !rules->tolerates_integers && error <= rules->relative_error)
        return explain_exact_integer(evidence);
    return NULL;
}

static bool is_utf16(struct reader *reader)
{
    int first = reader_byte(reader, 0), second = reader_byte(reader, 1);
    return (first == 0xff && second == 0xfe) || (first == 0xfe && second == 0xff);
}

/* What Windows does to an answer file, for which no solution is to blame. */
static const char *find_spoilt_answer(const struct evidence *evidence)
{
    enum { CTRL_Z = 0x1a };
    struct reader *answer = &evidence->pair->answer;
    if (is_utf16(answer) && !is_utf16(&evidence->pair->output))
        return "the answer file is in UTF-16, as PowerShell's > writes it; save it as UTF-8";
    if (answer->size && answer->at == answer->size - 1 && reader_byte(answer, answer->at) == CTRL_Z)
        return "the answer file ends in Ctrl-Z, as files from DOS do; remove that byte";
    return NULL;
}

enum encoding { ENCODING_ASCII, ENCODING_UTF8, ENCODING_OTHER };

/* Of the line at the cursor. */
static enum encoding encoding_of_line(struct arena *arena, struct reader *reader)
{
    enum { MAX_LINE_BYTES = 4096 };
    int64_t start = reader_item_start(reader, reader->at, LF);
    int64_t end = reader_item_end(reader, reader->at, LF);
    if (end - start > MAX_LINE_BYTES) return ENCODING_ASCII;
    struct bytes line = reader_copy(arena, reader, start, end);
    enum encoding encoding = ENCODING_ASCII;
    for (size_t at = 0, length; at < line.length; at += length) {
        uint32_t code_point;
        length = utf8_decode((struct bytes){line.data + at, line.length - at}, &code_point);
        if (!length) return ENCODING_OTHER;
        if (length > 1) encoding = ENCODING_UTF8;
    }
    return encoding;
}

/* Both sides must have text beyond ASCII there. Else the odd bytes are more likely garbage. */
static const char *find_other_encoding(const struct evidence *evidence)
{
    struct pair *pair = evidence->pair;
    if (is_utf16(&pair->output) && !is_utf16(&pair->answer))
        return "the output is in UTF-16; print UTF-8";
    if (pair->output.at == NOWHERE || pair->answer.at == NOWHERE) return NULL;
    enum encoding output = encoding_of_line(evidence->arena, &pair->output);
    enum encoding answer = encoding_of_line(evidence->arena, &pair->answer);
    if (output == ENCODING_OTHER && answer == ENCODING_UTF8)
        return "the answer is in UTF-8, and the output is not; if that text stands in the source,\n"
               "save the source as UTF-8";
    if (output == ENCODING_UTF8 && answer == ENCODING_OTHER)
        return "the output is in UTF-8, and the answer file is not; convert it, as with iconv";
    return NULL;
}

/* Nothing shows that another answer is right, so this is only offered, where the shape allows. */
static const char *find_other_answer(const struct evidence *evidence)
{
    struct reader *answer = &evidence->pair->answer, *output = &evidence->pair->output;
    if (!evidence->comparison->offers_remembering || evidence->is_huge) return NULL;
    if (count_lines(output) != count_lines(answer)) return NULL;
    int64_t first_end =
        reader_item_end(answer, reader_run_end(answer, 0, WHITE_SPACE), WHITE_SPACE);
    if (reader_run_end(answer, first_end, WHITE_SPACE) == answer->size) return NULL;
    return "if the problem takes any of several answers, add --compare none --remember";
}

/* The strongest evidence comes first. */
static const char *(*const finders[])(const struct evidence *) = {
    find_spoilt_answer, find_passing_option, find_other_encoding, find_missing_output,
    find_number_fault,  find_extra_output,   find_other_answer,
};

const char *mismatch_hint_find(struct arena *arena, struct pair *pair,
                               const struct comparison *comparison, struct strings flags)
{
    bool is_huge = larger(pair->output.size, pair->answer.size) > HUGE_BYTES;
    const struct evidence evidence = {arena, pair, comparison, flags, is_huge};
    const char *hint = NULL;
    for (size_t i = 0; i < COUNT_OF(finders) && !hint; i++) hint = finders[i](&evidence);
    return hint;
}
