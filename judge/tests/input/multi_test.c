/* Cutting lines, and dividing inputs and answers of many tests. */
#include "base/file.h"
#include "input/lines.h"
#include "input/multi_answer.h"
#include "input/multi_input.h"
#include "tests/test.h"

static const char *string_of(struct bytes bytes)
{
    return str_copy_bytes(test_arena, bytes.data, bytes.length);
}

#define ASSERT_BYTES(bytes, wanted) ck_assert_str_eq(string_of(bytes), wanted)

TEST(blank_lines_stay_with_the_line_before)
{
    struct bytes text = bytes_of("\na\n\n b\nc");
    ck_assert_uint_eq(lines_count(text), 3);
    ASSERT_BYTES(lines_take(text, 1), "\na\n\n");
    ASSERT_BYTES(lines_skip(text, 1), " b\nc");
    ASSERT_BYTES(lines_skip(text, 9), "");
    ASSERT_BYTES(lines_rotate(test_arena, text, lines_skip(text, 2).data), "c\n\na\n\n b\n");
}

TEST(texts_are_compared_by_whole_tokens)
{
    ck_assert(lines_equal(bytes_of("1  2\r\n"), bytes_of("1\n2")));
    ck_assert(!lines_equal(bytes_of("1 2 3"), bytes_of("1 2")));
    ck_assert(lines_start_with(bytes_of("1 2 3"), bytes_of("1 2")));
    ck_assert(!lines_start_with(bytes_of("1 23"), bytes_of("1 2")));
}

TEST(a_count_of_tests_stands_alone_before_them)
{
    ck_assert_uint_eq(multi_input_count_tests(bytes_of("12 \r\nx")), 12);
    struct strings others = STRINGS("12\n", "1 2\nx", "-3\nx", "two\nx", "");
    LIST_EACH (text, others) ck_assert_uint_eq(multi_input_count_tests(bytes_of(*text)), 0);
}

TEST(a_layout_divides_tests_of_unlike_lengths)
{
    const char *text = "3\n2\n7 8\n9 7\n1\n5 6\n3\n7 7\n8 8\n9 9\n";
    struct token_lines lines = token_lines_read(test_arena, text);
    size_t starts[3];
    ck_assert(multi_input_divide_by_layout(&lines, 2, starts, 3));
    ck_assert_mem_eq(starts, ((size_t[]){3, 5, 9}), sizeof starts);
    /* Nine lines make three tests of three, but those would not start alike. */
    ck_assert(!multi_input_divide_evenly(&lines, 3, 2, starts, 3));
}

TEST(tests_of_one_length_divide_evenly)
{
    struct token_lines lines = token_lines_read(test_arena, "2\nx\n1 2\ny\n3 4 5\n");
    size_t starts[3];
    ck_assert(multi_input_divide_evenly(&lines, 2, 1, starts, 3));
    ck_assert_mem_eq(starts, ((size_t[]){0, 2, 4}), sizeof starts);
    ck_assert(!multi_input_divide_evenly(&lines, 3, 1, starts, 3));
}

static struct multi_answer read_answer(const char *text, size_t tests)
{
    return multi_answer_read(test_arena, bytes_of(text), tests);
}

TEST(an_answer_divides_by_lines_or_words_or_not_at_all)
{
    struct multi_answer answer = read_answer("5\n6\n7\n", 3);
    ASSERT_BYTES(multi_answer_part(&answer, 2), "6\n");
    ASSERT_BYTES(multi_answer_part(&answer, 4), "");
    answer = read_answer("NO\nYES\n1 2\nNO\n", 3);
    ASSERT_BYTES(multi_answer_part(&answer, 2), "YES\n1 2\n");
    answer = read_answer("5\n6\n7\n", 2);
    ck_assert(!multi_answer_is_divided(&answer));
}

TEST(labels_divide_an_answer_and_can_be_rewritten)
{
    struct multi_answer answer = read_answer("Case #1: 4\nCase #2:\nCase #30\nCase #3: 6\n", 3);
    ck_assert_str_eq(answer.label, "Case #");
    ASSERT_BYTES(multi_answer_part(&answer, 2), "Case #2:\nCase #30\n");
    struct bytes last = multi_answer_part(&answer, 3);
    ASSERT_BYTES(multi_answer_renumber(test_arena, &answer, last, 3, 1), "Case #1: 6\n");
    ASSERT_BYTES(multi_answer_strip_labels(test_arena, &answer, last), ": 6\n");
}
