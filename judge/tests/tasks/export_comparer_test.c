/* The comparer that goes into exported packages, against the judge's own. */
/* The library has it only as text. */
#include "tasks/export/embedded/comparer.c" // NOLINT(bugprone-suspicious-include)

#include "base/file.h"
#include "base/random.h"
#include "checker/compare.h"
#include "checker/compare_rules.h"
#include "tests/test.h"

const struct comparer_rules comparer_rows[1];

static const char *bytes_in(byte_set set)
{
    struct text text = {.arena = test_arena};
    for (int byte = 1; byte <= ' '; byte++)
        if (byte_in(byte, set)) text_printf(&text, "%c", byte);
    return text_string(&text);
}

static struct comparer_rules exported_rules(const struct comparison *comparison)
{
    struct compare_rules own;
    struct error error;
    ck_assert(compare_rules_make(comparison, (struct strings){0}, &own, &error));
    return (struct comparer_rules){bytes_in(own.spacing->separators),
                                   bytes_in(own.spacing->forgiven),
                                   own.spacing->is_free,
                                   (enum comparer_end)own.spacing->file_end,
                                   own.spacing->skips_bom,
                                   own.ignores_case,
                                   own.is_unordered,
                                   own.reads_one_token,
                                   own.has_tolerance,
                                   own.tolerates_integers,
                                   own.absolute_error,
                                   own.relative_error};
}

/* The same pieces on both sides, but for about one. */
static void make_pair(uint64_t state, struct text *output, struct text *answer)
{
    static const char *const pieces[] = {" ", " ", "\n",  "\n", "\r\n",  "\t", "",  "a",
                                         "A", "1", "1.0", "01", "1.004", "-0", "0", "1e0"};
    for (uint64_t left = 1 + random_below(&state, 6); left; left--) {
        const char *piece = pieces[random_below(&state, COUNT_OF(pieces))];
        text_add(answer, piece);
        if (!random_below(&state, 4)) piece = pieces[random_below(&state, COUNT_OF(pieces))];
        text_add(output, piece);
    }
}

TEST(both_accept_the_same_outputs)
{
    static const struct comparison comparisons[] = {
        {.mode = COMPARE_LINES},
        {COMPARE_LINES, .has_tolerance = true, .tolerance = 0.01},
        {COMPARE_TOKENS, .ignore_case = true},
        {.mode = COMPARE_EXACT},
        {.mode = COMPARE_UNORDERED},
        {.mode = COMPARE_STRICT_LINES},
        {COMPARE_ICPC, .has_tolerance = true, .tolerance = 0.01},
        {COMPARE_STANDARD, .standard = "lcmp"},
        {COMPARE_STANDARD, .standard = "fcmp"},
    };
    for (uint64_t seed = 1; seed <= 9000; seed++) {
        LOCAL_ARENA(arena);
        const struct comparison *comparison = &comparisons[seed % COUNT_OF(comparisons)];
        struct text output = {.arena = &arena}, answer = {.arena = &arena};
        struct error error;
        make_pair(seed, &output, &answer);
        const char *got = text_string(&output), *wanted = text_string(&answer);
        LOCAL_FD int output_fd = fd_from_bytes(bytes_of(got), &error);
        LOCAL_FD int answer_fd = fd_from_bytes(bytes_of(wanted), &error);
        struct check own = compare(&arena, comparison, (struct strings){0}, output_fd, answer_fd);

        struct comparer_rules rules = exported_rules(comparison);
        struct comparer_text first = {got, got, got + output.length};
        struct comparer_text second = {wanted, wanted, wanted + answer.length};
        ck_assert_msg(comparer_match(&rules, &first, &second) == (own.verdict == VERDICT_AC),
                      "seed %d: \"%s\" for \"%s\"", (int)seed, got, wanted);
    }
}
