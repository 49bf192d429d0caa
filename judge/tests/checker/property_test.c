/* Holds the streaming comparers to obvious ones that split everything in memory. */
#include "base/escape.h"
#include "base/file.h"
#include "base/random.h"
#include "base/units.h"
#include "checker/mismatch.h"
#include "checker/reader.h"
#include "tests/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define PICK(state, array) ((array)[random_below(state, COUNT_OF(array))])
#define BOM "\xef\xbb\xbf"

/* Pieces of one row are often swapped for each other. */
static const char *const kinds[][4] = {
    {"\n", "\n", "\r\n", " \t\n"},
    {"\n", "\n\n", " ", "\n "},
    {" ", " ", "  ", "\t"},
    {"", " ", "\r", "\f"},
    {"yes", "YES", "Yes", "yet"},
    {" 3 ", " 3.0 ", " 03 ", " 4 "},
    {"1.5", "1.50", "1.51", "2"},
    {"e1", "E1", "", "e"},
    {"-", "", "+", "."},
    {"é", "É", BOM, "\xff"},
    {"abcdefghijkl", "ABCDEFGHIJKL", "abcdefghijkl", "abcdefghijk"},
};

static const double tolerance = 0.0125;

static size_t trimmed_length(const char *string, size_t length, const char *set)
{
    while (length && strchr(set, string[length - 1])) length--;
    return length;
}

static struct strings lines_of(struct arena *arena, const char *text, const char *blanks)
{
    struct strings lines = {0};
    for (const char *end = text; *end; text = end + 1) {
        end = strchrnul(text, '\n');
        size_t length = trimmed_length(text, (size_t)(end - text), blanks);
        strings_push(arena, &lines, str_copy_bytes(arena, text, length));
    }
    return lines;
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* A text in which only letter case and numbers are left to forgive. */
static const char *normal_form(struct arena *arena, const struct comparison *how, const char *raw)
{
    char *text = str_copy(arena, raw);
    for (char *at = text; *at && how->ignore_case; at++)
        if (*at >= 'A' && *at <= 'Z') *at = (char)(*at - 'A' + 'a');
    if (how->mode == COMPARE_EXACT) return text;
    if (how->mode == COMPARE_STRICT_LINES) {
        struct strings lines = lines_of(arena, text, "\r");
        if (lines.count > 1 && !*lines.items[lines.count - 1]) lines.count--;
        return str_join(arena, lines, "\n");
    }
    if (str_starts_with(text, BOM)) text += strlen(BOM);
    if (how->mode == COMPARE_TOKENS)
        return str_join(arena, str_split(arena, text, " \t\r\n\f"), " ");
    text[trimmed_length(text, strlen(text), " \t\r\n")] = '\0';
    const char *joined = str_join(arena, lines_of(arena, text, " \t\r"), "\n");
    if (how->mode == COMPARE_LINES) return joined;
    struct strings lines = str_split(arena, joined, "\n");
    LIST_SORT(&lines, by_bytes);
    return str_join(arena, lines, "\n");
}

static bool is_integer(const char *token)
{
    return !strpbrk(token, ".eE");
}

static bool tokens_agree(const char *got, const char *wanted)
{
    double x, y;
    if (str_equal(got, wanted)) return true;
    if (!parse_number(got, &x) || !parse_number(wanted, &y)) return false;
    if (is_integer(wanted))
        return x == y && (!is_integer(got) || (*got == '-') != (*wanted == '-'));
    return fabs(x - y) <= tolerance * fmax(1, fabs(y));
}

static bool obviously_agree(struct arena *arena, const struct comparison *how, const char *output,
                            const char *answer)
{
    const char *got = normal_form(arena, how, output), *wanted = normal_form(arena, how, answer);
    if (!how->has_tolerance) return str_equal(got, wanted);
    const char *separators = how->mode == COMPARE_LINES ? " \t\r\n" : " \t\r\n\f";
    for (;; got++, wanted++) {
        const char *got_token = str_copy_bytes(arena, got, strcspn(got, separators));
        const char *wanted_token = str_copy_bytes(arena, wanted, strcspn(wanted, separators));
        got += strlen(got_token);
        wanted += strlen(wanted_token);
        if (*got != *wanted || !tokens_agree(got_token, wanted_token)) return false;
        if (!*got) return true;
    }
}

/* Puts what follows near the end of a block, or makes it part of a huge token or gap. */
static void add_filler(uint64_t *state, struct text *output, struct text *answer)
{
    static const char *const fillers[] = {"xxxxxxxx", "       ", "some more text\n", "00000000"};
    const char *filler = PICK(state, fillers);
    size_t length = READER_BLOCK_BYTES - random_below(state, 24) - output->length % 1024;
    char *bytes = NEW_ARRAY(output->arena, char, length + 1);
    for (size_t i = 0, period = strlen(filler); i < length; i++) bytes[i] = filler[i % period];
    text_add(output, bytes);
    text_add(answer, bytes);
}

static void make_pair(uint64_t *state, struct text *output, struct text *answer)
{
    uint64_t pieces = random_below(state, 16), filler_place = random_below(state, 100);
    for (uint64_t i = 0; i < pieces; i++) {
        if (i == filler_place) add_filler(state, output, answer);
        const char *const *kind = PICK(state, kinds);
        const char *piece = kind[random_below(state, 4)];
        text_add(answer, piece);
        text_add(output, random_below(state, pieces) < 2 ? kind[random_below(state, 4)] : piece);
    }
    char *newline = strchr(text_string(output), '\n');
    if (newline && !random_below(state, 8)) {
        *newline = '\0';
        output->data = str_format(output->arena, "%s\n%s", newline + 1, output->data);
    }
}

static void check_explanation(uint64_t seed, struct arena *arena, const char *text)
{
    struct strings lines = str_split(arena, text, "\n");
    ck_assert_msg(lines.count >= 1 && lines.count <= 10, "seed %lu: %s", seed, text);
    ck_assert_msg(str_equal(escape_lines(arena, text), text), "seed %lu", seed);
    LIST_EACH (line, lines) ck_assert_msg(utf8_width(*line) <= 100, "seed %lu: %s", seed, *line);
}

static bool check_seed(uint64_t seed)
{
    LOCAL_ARENA(arena);
    uint64_t state = seed;
    static const enum compare_mode modes[] = {COMPARE_LINES, COMPARE_TOKENS, COMPARE_EXACT,
                                              COMPARE_UNORDERED, COMPARE_STRICT_LINES};
    struct comparison how = {.mode = modes[random_below(&state, COUNT_OF(modes))],
                             .tolerance = tolerance};
    how.ignore_case = random_below(&state, 2);
    how.has_tolerance = random_below(&state, 2) && how.mode != COMPARE_UNORDERED;
    struct text output = {.arena = &arena}, answer = {.arena = &arena};
    make_pair(&state, &output, &answer);
    const char *got = text_string(&output), *wanted = text_string(&answer);

    LOCAL_FD int output_fd = test_fd(got, strlen(got));
    LOCAL_FD int answer_fd = test_fd(wanted, strlen(wanted));
    struct strings none = {0};
    struct check check = compare(&arena, &how, none, output_fd, answer_fd);
    bool agree = obviously_agree(&arena, &how, got, wanted);
    ck_assert_msg(check.verdict == (agree ? VERDICT_AC : VERDICT_WA),
                  "seed %lu, mode %d: \"%.200s\" for \"%.200s\": %s", seed, how.mode,
                  escape_line(&arena, got), escape_line(&arena, wanted), check.message);
    if (agree) return true;
    check_explanation(seed, &arena, check.message);
    struct mismatch_request request = {&how, none, output_fd, answer_fd, 1, true};
    struct notes notes = {0};
    mismatch_add_notes(&arena, &notes, &request);
    struct text shown = {.arena = &arena};
    LIST_EACH (note, notes)
        text_line(&shown, "%s%s", note->kind == NOTE_HINT ? "hint: " : "", note->text);
    check_explanation(seed, &arena, text_string(&shown));
    return false;
}

TEST(the_comparers_agree_with_obvious_ones)
{
    enum { SEEDS = 4000 };
    int accepted = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) accepted += check_seed(seed);
    ck_assert(accepted > SEEDS / 5 && accepted < SEEDS * 4 / 5);
}
