/* Compares an output with its answer, for a judge that has no comparer with the same rules.
 *
 *     comparer [row=N] INPUT OUTPUT ANSWER
 *
 * It ends as a testlib checker does. Its rules are a row of `comparer_rows`, which follows this
 * text. It is both C99 and C++, and needs only their standard library. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What does not count at the end of a file. */
enum comparer_end {
    COMPARER_END_EXACT,
    COMPARER_END_NEWLINE,     /* one line break */
    COMPARER_END_EMPTY_LINES, /* line breaks and, in the output, lines of blanks */
    COMPARER_END_SPACE,       /* all separators */
};

struct comparer_rules {
    const char *separators; /* of tokens */
    const char *forgiven;   /* at the end of a line */
    bool is_free;           /* they are forgiven before a token too, if they still set it apart */
    enum comparer_end end;
    bool skips_bom, ignores_case;
    bool is_unordered;    /* of tokens where spacing is free, else of lines */
    bool reads_one_token; /* of the answer */
    bool has_tolerance;
    bool tolerates_integers; /* else an answer written as an integer is exact */
    double absolute_error, relative_error;
};

extern const struct comparer_rules comparer_rows[];
int comparer_main(int argc, char **argv);

/* The byte at `end` can be read, and is no part of a number. */
struct comparer_text {
    const char *start, *at, *end;
};

/* Bytes */

static bool comparer_is_among(int byte, const char *set)
{
    return byte > 0 && strchr(set, byte) != NULL;
}

static int comparer_byte(const struct comparer_text *text, const char *at)
{
    return at < text->end ? (unsigned char)*at : EOF;
}

static const char *comparer_skip(const struct comparer_text *text, const char *at, const char *set)
{
    while (comparer_is_among(comparer_byte(text, at), set)) at++;
    return at;
}

static const char *comparer_find(const struct comparer_text *text, const char *at, const char *set)
{
    while (at < text->end && !comparer_is_among((unsigned char)*at, set)) at++;
    return at;
}

static void comparer_cut(struct comparer_text *text, const char *set)
{
    while (text->end > text->start && comparer_is_among((unsigned char)text->end[-1], set))
        text->end--;
}

static void comparer_trim(const struct comparer_rules *rules, struct comparer_text *text)
{
    if (rules->skips_bom && !strncmp(text->start, "\357\273\277", 3)) text->start += 3;
    text->at = text->start;
    if (rules->end == COMPARER_END_SPACE) comparer_cut(text, rules->separators);
    if (rules->end == COMPARER_END_EMPTY_LINES) comparer_cut(text, "\r\n");
    if (rules->end != COMPARER_END_NEWLINE) return;
    comparer_cut(text, "\r");
    if (text->end > text->start && text->end[-1] == '\n') text->end--;
    comparer_cut(text, "\r");
}

/* Numbers */

struct comparer_number {
    const char *end;
    const char *first, *last; /* its digits from the first to the last that is not 0; or NULL */
    double scale;             /* the power of ten that the first of them stands for, plus one */
    bool is_negative, is_integer;
};

static bool comparer_read_number(const struct comparer_rules *rules,
                                 const struct comparer_text *text, const char *at,
                                 struct comparer_number *number)
{
    static const char digits[] = "0123456789";
    memset(number, 0, sizeof *number);
    number->is_negative = comparer_byte(text, at) == '-';
    if (comparer_is_among(comparer_byte(text, at), "+-")) at++;
    const char *point = comparer_skip(text, at, digits), *end = point;
    if (comparer_byte(text, point) == '.') end = comparer_skip(text, point + 1, digits);
    if (point == at && end <= point + 1) return false;

    for (; at < end; at++) {
        if (*at == '0' || *at == '.') continue;
        if (!number->first) number->first = at;
        number->last = at;
    }
    if (number->first) number->scale = (double)(point - number->first + (number->first > point));
    if (comparer_is_among(comparer_byte(text, end), "eE")) {
        const char *power = end + 1;
        const char *unsigned_power = power + comparer_is_among(comparer_byte(text, power), "+-");
        end = comparer_skip(text, unsigned_power, digits);
        if (end == unsigned_power) return false;
        number->scale += (double)strtoll(power, NULL, 10);
    }
    number->end = end;
    number->is_integer = end == point;
    return end == comparer_find(text, end, rules->separators);
}

static bool comparer_equal_numbers(const struct comparer_number *a, const struct comparer_number *b)
{
    if (!a->first || !b->first) return a->first == b->first;
    if (a->is_negative != b->is_negative || a->scale != b->scale) return false;
    for (const char *x = a->first, *y = b->first;; x++, y++) {
        x += *x == '.';
        y += *y == '.';
        if (*x != *y) return false;
        if (x == a->last || y == b->last) return x == a->last && y == b->last;
    }
}

static bool comparer_is_close(const struct comparer_rules *rules, double got, double wanted)
{
    double error = got < wanted ? wanted - got : got - wanted;
    if (error * 0 != 0) return false; /* it is not finite */
    double size = wanted < 0 ? -wanted : wanted;
    return error <= rules->absolute_error || error <= rules->relative_error * size;
}

static bool comparer_forgive_number(const struct comparer_rules *rules,
                                    struct comparer_text *output, struct comparer_text *answer)
{
    const char *got_start = output->at;
    while (got_start > output->start &&
           !comparer_is_among((unsigned char)got_start[-1], rules->separators))
        got_start--;
    const char *wanted_start = answer->at - (output->at - got_start);
    struct comparer_number got, wanted;
    if (!comparer_read_number(rules, answer, wanted_start, &wanted)) return false;
    if (!comparer_read_number(rules, output, got_start, &got)) return false;
    if (wanted.is_integer && !rules->tolerates_integers) {
        /* 3.000 is 3, and -0 is 0; but 0011 and 11 may well be strings of bits. */
        if (got.is_integer && got.is_negative == wanted.is_negative) return false;
        if (!comparer_equal_numbers(&got, &wanted)) return false;
    } else if (!comparer_is_close(rules, strtod(got_start, NULL), strtod(wanted_start, NULL))) {
        return false;
    }
    output->at = got.end;
    answer->at = wanted.end;
    return true;
}

/* In order */

static bool comparer_in_token(const struct comparer_rules *rules, const struct comparer_text *text,
                              long offset)
{
    if (offset < 0 && text->at == text->start) return false;
    int byte = comparer_byte(text, text->at + offset);
    return byte != EOF && !comparer_is_among(byte, rules->separators);
}

/* Whether they part within a token, or where one token goes on and the other has ended. */
static bool comparer_parts_in_token(const struct comparer_rules *rules,
                                    const struct comparer_text *output,
                                    const struct comparer_text *answer)
{
    int count = comparer_in_token(rules, output, 0) + comparer_in_token(rules, answer, 0);
    if (count != 1) return count == 2;
    return comparer_in_token(rules, output, -1) && comparer_in_token(rules, answer, -1);
}

static bool comparer_forgive_spacing(const struct comparer_rules *rules,
                                     struct comparer_text *output, struct comparer_text *answer)
{
    const char *output_next = comparer_skip(output, output->at, rules->forgiven);
    const char *answer_next = comparer_skip(answer, answer->at, rules->forgiven);
    int got = comparer_byte(output, output_next), wanted = comparer_byte(answer, answer_next);
    bool ends_line = got == '\n' || wanted == '\n', ends_file = got == EOF || wanted == EOF;
    if (!rules->is_free && !ends_line && !ends_file) return false;
    output->at = output_next;
    answer->at = answer_next;
    if (!ends_file) return !ends_line || got == wanted;

    if (rules->end != COMPARER_END_EMPTY_LINES || wanted != EOF) return false;
    if (answer->end > answer->start && got != '\n') return false;
    output->at = comparer_skip(output, output->at, " \t\r\n");
    return output->at == output->end;
}

static bool comparer_match_ordered(const struct comparer_rules *rules, struct comparer_text *output,
                                   struct comparer_text *answer)
{
    for (;;) {
        int got = comparer_byte(output, output->at), wanted = comparer_byte(answer, answer->at);
        if (got == EOF && wanted == EOF) return true;
        if (got == wanted || (rules->ignores_case && tolower(got) == tolower(wanted))) {
            output->at++;
            answer->at++;
        } else if (!comparer_parts_in_token(rules, output, answer)) {
            if (!comparer_forgive_spacing(rules, output, answer)) return false;
        } else if (!rules->has_tolerance || !comparer_forgive_number(rules, output, answer)) {
            return false;
        }
    }
}

/* In any order */

static bool comparer_sorts_without_case;

static int comparer_order(const void *a, const void *b)
{
    const struct comparer_text *x = (const struct comparer_text *)a;
    const struct comparer_text *y = (const struct comparer_text *)b;
    for (size_t i = 0;; i++) {
        int left = comparer_byte(x, x->start + i), right = comparer_byte(y, y->start + i);
        if (comparer_sorts_without_case) left = tolower(left), right = tolower(right);
        if (left != right || left == EOF) return left - right;
    }
}

static void *comparer_resize(void *block, size_t size)
{
    void *resized = realloc(block, size);
    if (resized) return resized;
    fputs("FAIL out of memory\n", stderr);
    exit(3);
}

/* Its tokens, or its lines that are not empty, sorted. The caller frees them. */
static struct comparer_text *comparer_items(const struct comparer_rules *rules,
                                            const struct comparer_text *text, size_t *count)
{
    const char *separators = rules->is_free ? rules->separators : "\n";
    size_t room = 1;
    struct comparer_text *items = (struct comparer_text *)comparer_resize(NULL, sizeof *items);
    *count = 0;
    for (const char *at = text->start; at < text->end;) {
        struct comparer_text item;
        item.start = item.at = comparer_skip(text, at, separators);
        item.end = at = comparer_find(text, item.start, separators);
        comparer_cut(&item, " \t\r");
        if (item.end == item.start) continue;
        if (*count == room) {
            room *= 2;
            items = (struct comparer_text *)comparer_resize(items, room * sizeof *items);
        }
        items[(*count)++] = item;
    }
    qsort(items, *count, sizeof *items, comparer_order);
    return items;
}

static bool comparer_match_unordered(const struct comparer_rules *rules,
                                     const struct comparer_text *output,
                                     const struct comparer_text *answer)
{
    size_t got_count, wanted_count;
    comparer_sorts_without_case = rules->ignores_case;
    struct comparer_text *got = comparer_items(rules, output, &got_count);
    struct comparer_text *wanted = comparer_items(rules, answer, &wanted_count);
    bool matches = got_count == wanted_count;
    for (size_t i = 0; matches && i < got_count; i++)
        matches = !comparer_order(got + i, wanted + i);
    free(got);
    free(wanted);
    return matches;
}

static bool comparer_match(const struct comparer_rules *rules, struct comparer_text *output,
                           struct comparer_text *answer)
{
    comparer_trim(rules, output);
    comparer_trim(rules, answer);
    if (rules->reads_one_token) {
        const char *token = comparer_skip(answer, answer->start, rules->separators);
        answer->end = comparer_find(answer, token, rules->separators);
    }
    if (comparer_match_ordered(rules, output, answer)) return true;
    return rules->is_unordered && comparer_match_unordered(rules, output, answer);
}

/* The program */

/* Returns the block to free. */
static char *comparer_load(const char *path, struct comparer_text *text)
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        fprintf(stderr, "FAIL cannot open %s\n", path);
        exit(3);
    }
    char *bytes = NULL;
    size_t length = 0, room = 0;
    while (length == room) {
        room = 2 * room + BUFSIZ;
        bytes = (char *)comparer_resize(bytes, room);
        length += fread(bytes + length, 1, room - length, file);
    }
    fclose(file);
    bytes[length] = '\0';
    text->start = text->at = bytes;
    text->end = bytes + length;
    return bytes;
}

static void comparer_explain(const struct comparer_rules *rules, const struct comparer_text *output)
{
    long line = 1;
    for (const char *at = output->start; at < output->at; at++) line += *at == '\n';
    if (rules->is_unordered)
        fputs("wrong answer the output differs from the answer in more than its order\n", stderr);
    else
        fprintf(stderr, "wrong answer the output differs from the answer on line %ld\n", line);
}

int comparer_main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("FAIL usage: comparer INPUT OUTPUT ANSWER\n", stderr);
        return 3;
    }
    /* Some judges add the name of a report, so the count of arguments does not tell. */
    bool has_row = argc > 4 && !strncmp(argv[1], "row=", 4);
    const struct comparer_rules *rules = comparer_rows + (has_row ? atoi(argv[1] + 4) : 0);
    struct comparer_text output, answer;
    char *output_block = comparer_load(argv[2 + has_row], &output);
    char *answer_block = comparer_load(argv[3 + has_row], &answer);
    bool matches = comparer_match(rules, &output, &answer);
    if (matches)
        fputs("ok the output matches the answer\n", stderr);
    else
        comparer_explain(rules, &output);
    free(output_block);
    free(answer_block);
    return !matches;
}
