/* Lines of tokens, and which tokens are numbers. */
#include "input/infer/token_lines.h"

#include "tests/test.h"

TEST(blank_lines_are_noted_and_left_out)
{
    struct token_lines lines = token_lines_read(test_arena, "1\t2 \r\n \n\nab");
    ck_assert_uint_eq(lines.count, 2);
    ck_assert_uint_eq(lines.items[0].tokens.count, 2);
    ck_assert(!lines.items[0].follows_blank);
    ck_assert(lines.items[1].follows_blank);
    ck_assert_str_eq(token_line_first(&lines.items[1]), "ab");
}

TEST(a_number_is_what_prints_back_the_same)
{
    struct token_number number;
    ck_assert(token_read_number("-1.50", &number));
    ck_assert_int_eq(number.value, -150);
    ck_assert_int_eq(number.decimals, 2);
    ck_assert_int_eq(token_as_count("9223372036854775807"), INT64_MAX);
    ck_assert_int_lt(token_as_count("2.0"), 0);

    struct strings others = STRINGS("007", "-0", "1e3", "1.", ".5", "+1", "9223372036854775808");
    LIST_EACH (token, others) ck_assert_msg(!token_is_number(*token), "%s", *token);
}
