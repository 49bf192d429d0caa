/* The view of a mismatch, and its hints. */
#include "checker/mismatch.h"

#include "base/file.h"
#include "tests/test.h"

#include <string.h>

#define MODE(name) ((struct comparison){.mode = COMPARE_##name})
#define SHOWS(how, output, answer, part) ASSERT_CONTAINS(explain(how, output, answer), part)
#define HINTS(output, answer, part) ASSERT_CONTAINS(hint(MODE(LINES), output, answer), part)
#define NO_HINT(output, answer) ck_assert_pstr_eq(hint(MODE(LINES), output, answer), NULL)

static struct notes notes_on(struct comparison how, const char *output, const char *answer,
                             int context_lines, bool wants_hint)
{
    LOCAL_FD int output_fd = test_fd(output, strlen(output));
    LOCAL_FD int answer_fd = test_fd(answer, strlen(answer));
    struct mismatch_request request = {.comparison = &how,
                                       .output_fd = output_fd,
                                       .answer_fd = answer_fd,
                                       .context_lines = context_lines,
                                       .wants_hint = wants_hint};
    struct notes notes = {0};
    mismatch_add_notes(test_arena, &notes, &request);
    return notes;
}

static const char *text_of(struct notes notes, enum note_kind kind)
{
    const struct note *note = notes_find(notes, kind);
    return note ? note->text : NULL;
}

static const char *explain(struct comparison how, const char *output, const char *answer)
{
    return text_of(notes_on(how, output, answer, 1, true), NOTE_MISMATCH);
}

static const char *hint(struct comparison how, const char *output, const char *answer)
{
    return text_of(notes_on(how, output, answer, 1, true), NOTE_HINT);
}

static const char *numbers(int count, const char *separator)
{
    struct text text = {.arena = test_arena};
    for (int i = 1; i <= count; i++) text_printf(&text, "%d%s", i, separator);
    return text.data;
}

TEST(a_difference_far_down_is_shown_between_its_neighbours)
{
    const char *answer = numbers(100000, "\r\n");
    const char *output = str_replace(test_arena, answer, "54321\r", "54021");
    ck_assert_str_eq(explain(MODE(LINES), output, answer), "expected 54320 | 54320\n"
                                                           "         54321 | 54321\n"
                                                           "         54322 | 54322\n"
                                                           "output   54320 | 54320\n"
                                                           "         54321 | 54021\n"
                                                           "               |   ^\n"
                                                           "         54322 | 54322");
}

TEST(a_difference_deep_in_a_long_line_is_shown_in_a_window)
{
    const char *answer = numbers(100000, " ");
    ck_assert_str_eq(
        explain(MODE(LINES), str_replace(test_arena, answer, "54321", "54"), answer),
        "expected 1 | ...5 54316 54317 54318 54319 54320 54321 54322 54323 54324 54325 ...\n"
        "output   1 | ...5 54316 54317 54318 54319 54320 54 54322 54323 54324 54325 543...\n"
        "           |                                      ^");
}

TEST(invisible_bytes_are_made_visible)
{
    SHOWS(MODE(EXACT), "4 9 \t \r\n", "4 9\n", "1 | 4 9·\\t·\\r\n           |    ^");
    SHOWS(MODE(EXACT), "7", "7\n", "1 | 7 (no newline)");
    SHOWS(MODE(EXACT), "7\n", "\357\273\2777\n", "1 | \\uFEFF7");
    SHOWS(MODE(LINES), "\x1b[2J\n", "7\n", "1 | \\x1b[2J");
}

TEST(the_caret_counts_columns_and_not_bytes)
{
    SHOWS(MODE(LINES), "是\té", "是\tè", "1 | 是\\té\n           |     ^");
}

TEST(the_hint_names_the_least_options_that_pass)
{
    HINTS("4\n9", "4 9", "spacing; --compare tokens would pass");
    HINTS("*", "  *", "spacing; --compare tokens would pass");
    HINTS("No", "NO", "letter case; --ignore-case would pass");
    HINTS("0.3333333", "0.33333334", "precision; --tolerance 1e-7 would pass");
    HINTS("b\na", "a\nb", "the order of lines; --compare unordered would pass");
    HINTS("B\na", "a\nb", " --compare unordered --ignore-case would pass");
    HINTS("no\n0.5", "NO 0.5004", " --compare tokens --ignore-case --tolerance 1e-3 would pass");
    ASSERT_CONTAINS(hint(MODE(EXACT), "7\r\n", "7\n"), "; --compare lines would pass");
}

TEST(no_option_is_named_unless_all_of_the_output_passes_with_it)
{
    NO_HINT("No\n1", "NO\n2");
    NO_HINT("4\n9 1", "4 9 2");
    NO_HINT("0.3333333 1.5", "0.33333334 2.5");
    NO_HINT("1000000008", "1000000007");
    NO_HINT("12", "123");
}

TEST(too_little_and_too_much_output_are_named)
{
    HINTS("\n", "1\n", "the output is empty");
    HINTS("1\n", "1\n2\n3\n", "cut short after 1 of 3 lines");
    HINTS("10\n2", "10\n20\n30\n", "cut short after 2 of 3 lines");
    HINTS("1 2", "1 2 3", "cut short in its last line");
    HINTS("1 2 3", "1 2", "extra output follows");
    HINTS("n = 5\n1\nn = 6\n2\n", "1\n2\n", "with 2 extra lines");
    HINTS("Enter n: 5", "5", "print no prompts");
}

TEST(an_answer_file_spoilt_by_windows_is_named)
{
    HINTS("3\n", "\377\3763", "in UTF-16");
    HINTS("3\n", "3\r\n\x1a", "ends in Ctrl-Z");
}

TEST(overflow_and_a_missing_reduction_are_named)
{
    HINTS("1 -294967296", "1 4000000000", "a multiple of 2^32");
    HINTS("1410065408", "10000000000", "a multiple of 2^32");
    HINTS("7766279631452241920", "100000000000000000000", "a multiple of 2^64");
    HINTS("-2", "1000000005", "modulo 1000000007");
    HINTS("998244354", "1", "modulo 998244353");
    NO_HINT("1", "998244354");
    NO_HINT("-294967295", "4000000000");
    struct comparison tolerant = {.has_tolerance = true, .tolerance = 1e-6};
    ASSERT_CONTAINS(hint(tolerant, "1000000008", "1000000007"), "written as an integer");
}

TEST(an_integer_answer_under_a_tolerance_has_a_way_out)
{
    struct comparison tolerant = {.has_tolerance = true, .tolerance = 1e-6};
    ASSERT_CONTAINS(hint(tolerant, "1e-12 2.5", "0 2.5"), "--checker rcmp6");
    ASSERT_CONTAINS(hint(tolerant, "1e-12 2.6", "0 2.5"), "write it with .0");
}

TEST(a_suggested_option_is_tried_as_it_would_act)
{
    struct comparison icpc = {.mode = COMPARE_ICPC};
    ASSERT_CONTAINS(hint(icpc, "yes 0.5", "YES 0.5004"), "--ignore-case --tolerance 1e-3");
}

TEST(only_words_among_numbers_are_taken_for_debug_text)
{
    HINTS("i = 2\n1\n", "1\n", "debug text");
    ck_assert_str_eq(hint(MODE(LINES), "2\n1\n", "1\n"),
                     "the answer is all there, with 1 extra line");
    HINTS("1\n", "", "the answer is empty");
}

TEST(another_encoding_is_named_on_the_side_that_has_it)
{
    HINTS("caf\xe9\n", "café\n", "the answer is in UTF-8, and the output is not");
    HINTS("是\n", "\xca\xc7\n", "the answer file is not");
    HINTS("\377\3763", "3\n", "the output is in UTF-16");
    NO_HINT("\xe9\n", "e\n");
    NO_HINT("è\n", "é\n");
}

TEST(in_any_order_the_odd_lines_are_found_among_very_many)
{
    const char *answer = numbers(300000, "\n");
    const char *output = str_replace(test_arena, answer, "\n254321\n", "\n7\n");
    ck_assert_str_eq(explain(MODE(UNORDERED), output, answer), "missing  254321 | 254321\n"
                                                               "surplus  254321 | 7");
}

TEST(only_the_notes_that_are_asked_for_are_added)
{
    struct notes both = notes_on(MODE(LINES), "No", "NO", 1, true);
    ck_assert_uint_eq(both.count, 2);
    ck_assert_int_eq(both.items[0].kind, NOTE_MISMATCH);
    ck_assert_str_eq(both.items[1].text,
                     "it differs only in letter case; --ignore-case would pass");
    ck_assert_ptr_null(notes_find(notes_on(MODE(LINES), "No", "NO", 0, true), NOTE_MISMATCH));
    ck_assert_ptr_null(notes_find(notes_on(MODE(LINES), "No", "NO", 1, false), NOTE_HINT));
    ck_assert_uint_eq(notes_on(MODE(LINES), "NO", "NO", 1, true).count, 0);
}
