/* The comparers and their explanations. An input is a line of words that choose the comparison,
 * then an output, a line "@" and an answer. */
#include "tests/fuzz/fuzz.h"

#include "base/escape.h"
#include "checker/mismatch.h"

static struct comparison comparison_of(struct strings words)
{
    struct comparison comparison = {.ignore_case = strings_contain(words, "case"),
                                    .has_tolerance = strings_contain(words, "real"),
                                    .tolerance = 1e-6};
    for (int mode = 0; compare_mode_names[mode]; mode++)
        if (strings_contain(words, compare_mode_names[mode]))
            comparison.mode = (enum compare_mode)mode;
    if (strings_contain(words, "filled")) comparison.mode = COMPARE_FILLED_LINES;
    if (strings_contain(words, "strict")) comparison.mode = COMPARE_STRICT_LINES;
    LIST_EACH (word, words)
        if (compare_knows_standard(*word))
            comparison = (struct comparison){COMPARE_STANDARD, .standard = *word};
    return comparison;
}

static bool is_escaped(struct arena *arena, const char *message)
{
    return message && str_equal(message, escape_lines(arena, message));
}

static void try_input(struct arena *arena, struct bytes input)
{
    struct strings words = str_split(arena, take_line(arena, &input), " "), flags = {0};
    struct comparison comparison = comparison_of(words);
    if (words.count && str_equal(words.items[0], "icpc")) {
        comparison = (struct comparison){.mode = COMPARE_ICPC};
        flags = (struct strings){words.items + 1, .count = words.count - 1};
    }
    struct error error;
    LOCAL_FD int output = fd_from_bytes(take_until(&input, "\n@\n"), &error);
    LOCAL_FD int answer = fd_from_bytes(input, &error);
    struct check check = compare(arena, &comparison, flags, output, answer);
    require(is_escaped(arena, check.message));
    if (check.verdict == VERDICT_WA) {
        struct mismatch_request request = {&comparison, flags, output, answer, 1, true};
        struct notes notes = {0};
        mismatch_add_notes(arena, &notes, &request);
        LIST_EACH (note, notes) require(is_escaped(arena, note->text));
    }
    if (comparison.mode < COMPARE_ICPC && check.verdict != VERDICT_JE)
        require(compare(arena, &comparison, flags, answer, answer).verdict == VERDICT_AC);
}
