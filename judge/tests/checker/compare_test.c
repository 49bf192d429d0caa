/* The verdicts, headlines and positions of the built-in comparers. */
#include "checker/compare.h"

#include "base/file.h"
#include "tests/test.h"

#include <fcntl.h>
#include <unistd.h>

#define BOM "\xef\xbb\xbf"
#define MODE(name) ((struct comparison){.mode = COMPARE_##name})
#define STANDARD(name) ((struct comparison){.mode = COMPARE_STANDARD, .standard = (name)})
#define WITHIN(error) ((struct comparison){.has_tolerance = true, .tolerance = (error)})

/* The literals may hold NUL. */
#define LITERAL(text) ((struct bytes){text, sizeof(text) - 1})
#define CHECK(how, flags, output, answer) check_of(how, flags, LITERAL(output), LITERAL(answer))
#define GIVES(wanted, how, flags, output, answer) \
    ck_assert_str_eq(verdict_name(CHECK(how, flags, output, answer).verdict), wanted)
#define AC(how, output, answer) GIVES("AC", how, "", output, answer)
#define WA(how, output, answer) GIVES("WA", how, "", output, answer)
#define JE(how, output, answer) GIVES("JE", how, "", output, answer)
#define SAYS(how, output, answer, headline) \
    ck_assert_str_eq(CHECK(how, "", output, answer).message, headline)

static struct check check_of(struct comparison how, const char *flags, struct bytes output,
                             struct bytes answer)
{
    LOCAL_FD int output_fd = test_fd(output.data, output.length);
    LOCAL_FD int answer_fd = test_fd(answer.data, answer.length);
    return compare(test_arena, &how, str_split(test_arena, flags, " "), output_fd, answer_fd);
}

TEST(lines_forgives_crlf_a_bom_and_blanks_at_the_ends)
{
    AC(MODE(LINES), "7\r\n", "7\n");
    AC(MODE(LINES), "4 9 \n", "4 9\n");
    AC(MODE(LINES), "7", "7\n");
    AC(MODE(LINES), "7\n", BOM "7\n");
    AC(MODE(LINES), BOM "1\t\n2\n\n \n", "1\r\n2");
    AC(MODE(LINES), "", "\n");
}

TEST(lines_forgives_nothing_else)
{
    WA(MODE(LINES), "4\n9\n", "4 9\n");
    WA(MODE(LINES), "*\n", "  *\n");
    WA(MODE(LINES), "4  9\n", "4 9\n");
    WA(MODE(LINES), "\n7\n", "7\n");
    WA(MODE(LINES), "1\n\n2\n", "1\n2\n");
    WA(MODE(LINES), "7\f\n", "7\n");
    WA(MODE(LINES), "No\n", "NO\n");
    WA(MODE(LINES), "0.3333333\n", "0.33333334\n");
    WA(MODE(LINES), "", "0\n");
}

TEST(exact_shows_the_invisible_byte)
{
    SAYS(MODE(EXACT), "7\r\n", "7\n", "line 1: expected a line break, got \"\\r\"");
    SAYS(MODE(EXACT), "4 9 \n", "4 9\n", "line 1: expected a line break, got \" \"");
    SAYS(MODE(EXACT), "7", "7\n", "line 1: expected a line break, got the end of the output");
    SAYS(MODE(EXACT), "7\n", BOM "7\n", "line 1, token 1: expected \"\\uFEFF7\", got \"7\"");
}

TEST(tokens_forgives_spacing_but_not_its_absence)
{
    AC(MODE(TOKENS), " 4\n\n9", "4 9\n");
    WA(MODE(TOKENS), "49", "4 9");
    WA(MODE(TOKENS), "4 9", "49");
    WA(MODE(TOKENS), "4 9 0", "4 9");
}

TEST(bytes_are_bytes)
{
    SAYS(MODE(LINES), "3\0junk\n", "3\n", "line 1, token 1: expected \"3\", got \"3\\0junk\"");
    WA(WITHIN(0.5), "3.0\0junk", "3.0");
    WA(MODE(ICPC), "3\0junk", "3");
    AC(MODE(LINES), "caf\xe9\n", "caf\xe9\n");
    SAYS(MODE(LINES), "caf\xe9", "café", "line 1, token 1: expected \"café\", got \"caf\\xe9\"");
    WA(((struct comparison){.ignore_case = true}), "\xc9@[ and more", "\xe9`{ and more");
}

TEST(a_tolerance_takes_only_decimal_numbers)
{
    WA(WITHIN(1e-6), "nan", "1.0");
    WA(WITHIN(1e-6), "5", "inf");
    WA(WITHIN(1e-6), "0x10", "16");
    WA(WITHIN(1e-6), "0x10", "16.0");
    WA(WITHIN(1e-6), "1_0", "10");
    WA(WITHIN(1e-6), "1e", "1.0");
    WA(WITHIN(1e-6), "1e999", "2e999");
    WA(WITHIN(1e-6), "5", "1e999");
    AC(WITHIN(1e-6), "nan", "nan");
    AC(WITHIN(1e-6), "-0.00", "0.00");
    AC(WITHIN(1e-6), ".5 5. +1E2", "0.5 5.0 100.0");
}

TEST(a_tolerance_is_absolute_or_relative_and_includes_its_bound)
{
    AC(WITHIN(1e-6), "0.3333333", "0.33333334");
    AC(WITHIN(1e-6), "1000000.9", "1000000.0");
    WA(WITHIN(1e-6), "1000001.1", "1000000.0");
    AC(WITHIN(0.1), "1.1", "1.0");
    WA(WITHIN(0.1), "1.1000001", "1.0");
    WA(WITHIN(0), "1e-20", "2e-20");
    WA(WITHIN(1e-6), "1.0\n2.0", "1.0 2.0");
}

TEST(an_answer_written_as_an_integer_is_exact)
{
    WA(WITHIN(1e-6), "1000000008", "1000000007");
    WA(WITHIN(1e-6), "1000000000000000000001.0", "1000000000000000000000");
    WA(WITHIN(1e-6), "2.9999999", "3");
    WA(WITHIN(1e-6), "11", "0011");
    AC(WITHIN(1e-6), "3.000 -0 1e3", "3 0 1000");
    GIVES("AC", MODE(ICPC), "float_tolerance 1e-6", "1000000008", "1000000007");
}

TEST(unordered_counts_each_line)
{
    AC(MODE(UNORDERED), "b \r\n\na", "a\nb\n");
    SAYS(MODE(UNORDERED), "b\na\nb\n", "a\nb\na\n", "line 3: got one \"b\" more than expected");
    SAYS(MODE(UNORDERED), "c\na\n", "a\nb b\nc\n", "line 2 of the answer, \"b b\", is missing");
    WA(MODE(UNORDERED), "2 1", "1 2");
    WA(MODE(UNORDERED), "a\na\nb\nb\nc", "c");
    JE(((struct comparison){.mode = COMPARE_UNORDERED, .has_tolerance = true}), "1", "1");
}

TEST(strict_lines_forgives_only_cr_and_the_last_newline)
{
    AC(MODE(STRICT_LINES), "1\r\n2", "1\n2\n");
    WA(MODE(STRICT_LINES), "1 \n", "1\n");
    WA(MODE(STRICT_LINES), "1\n\n", "1\n");
}

TEST(icpc_has_its_own_defaults_and_flags)
{
    AC(MODE(ICPC), "hello\v\fWORLD", "Hello world\n");
    WA(MODE(ICPC), "1.0", "1");
    WA(MODE(ICPC), BOM "1", "1");
    GIVES("WA", MODE(ICPC), "case_sensitive", "no", "NO");
    GIVES("WA", MODE(ICPC), "space_change_sensitive", "a b", "a b\n");
    GIVES("AC", MODE(ICPC), "space_change_sensitive float_tolerance 0.5", "A 1.50\n", "a 1\n");
    GIVES("WA", MODE(ICPC), "float_absolute_tolerance 0.5", "101", "100");
    GIVES("AC", MODE(ICPC), "float_relative_tolerance 0.5", "101", "100");
    GIVES("WA", MODE(ICPC), "float_relative_tolerance 0.5", "0.001", "0");
    GIVES("AC", MODE(ICPC), "float_relative_tolerance 0 float_absolute_tolerance 1", "1", "0");
    GIVES("AC", MODE(ICPC), "float_tolerance 0.5", "INF", "inf");
}

TEST(a_bad_flag_is_a_judge_error_even_for_equal_files)
{
    ASSERT_CONTAINS(CHECK(MODE(ICPC), "fuzzy", "1", "1").message, "no flag \"fuzzy\"");
    GIVES("JE", MODE(ICPC), "fuzzy", "1", "1");
    GIVES("JE", MODE(ICPC), "float_tolerance", "1", "1");
    GIVES("JE", MODE(ICPC), "float_tolerance tiny", "1", "1");
    GIVES("JE", MODE(ICPC), "float_tolerance -1", "1", "1");
}

TEST(standard_checkers_go_by_name)
{
    ck_assert(compare_knows_standard("rcmp6") && !compare_knows_standard("rcmp7"));
    JE(STANDARD("rcmp7"), "1", "1");
    AC(STANDARD("wcmp"), "a\nb", "a b");
    WA(STANDARD("wcmp"), "A", "a");
    AC(STANDARD("lcmp"), " a  b\nc", "a b\nc");
    WA(STANDARD("lcmp"), "a\nb", "a b");
    AC(STANDARD("fcmp"), "a\r\n \n", "a");
    WA(STANDARD("fcmp"), "a \n", "a\n");
    WA(STANDARD("ncmp"), "+1", "1");
    AC(STANDARD("uncmp"), "3 1\n1", "1 1 3");
    WA(STANDARD("uncmp"), "3 3 1", "1 1 3");
    AC(STANDARD("nyesno"), "yEs no", "YES\nNO");
    AC(STANDARD("yesno"), "yes", "YES\n1 2");
    WA(STANDARD("yesno"), "YES\n1 2", "YES\n1 2");
    AC(STANDARD("rcmp4"), "1.0001 20001", "1 20000");
    WA(STANDARD("rcmp6"), "1.00001", "1");
    WA(STANDARD("rncmp"), "1000000.1", "1000000");
}

TEST(standard_checkers_fail_on_an_answer_that_they_cannot_read)
{
    AC(STANDARD("ncmp"), "-9223372036854775808", "-9223372036854775808");
    JE(STANDARD("ncmp"), "9223372036854775808", "9223372036854775808");
    AC(STANDARD("hcmp"), "9223372036854775808", "9223372036854775808");
    JE(STANDARD("icmp"), "2147483648", "2147483648");
    JE(STANDARD("icmp"), "", "");
    JE(STANDARD("yesno"), "maybe", "maybe");
    JE(STANDARD("rcmp6"), "nan", "nan");
    SAYS(STANDARD("ncmp"), "1", "1\n07",
         "line 2 of the answer has \"07\", where the checker ncmp needs a 64-bit integer");
}

TEST(the_headline_names_line_and_token)
{
    SAYS(MODE(LINES), "1\n2 35 4\n", "1\n2 34 4\n", "line 2, token 2: expected \"34\", got \"35\"");
    SAYS(MODE(LINES), "4\n9\n", "4 9\n", "line 1, token 2: expected \"9\", got a line break");
    SAYS(MODE(LINES), "*", "  *", "line 1, token 1: expected \"  \", got \"*\"");
    SAYS(MODE(LINES), "1\n", "1\n2\n",
         "line 2, token 1: expected \"2\", got the end of the output");
    SAYS(MODE(LINES), "1\n2\n", "1\n",
         "line 2, token 1: expected the end of the output, got \"2\"");
    SAYS(MODE(LINES), "1\n\n2\n", "1\n2\n", "line 2, token 1: expected \"2\", got an empty line");
    SAYS(MODE(LINES), "", "5\n", "line 1, token 1: expected \"5\", got no output");
    SAYS(MODE(LINES), "12", "123", "line 1, token 1: expected \"123\", got \"12\"");
}

TEST(a_read_error_is_a_judge_error)
{
    int good = test_fd("1\n", 2), empty = test_fd("", 0), ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    int bad[] = {-1, open(".", O_RDONLY), open(test_write("a", "1\n"), O_WRONLY), ends[0]};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        for (enum compare_mode mode = 0; mode < COMPARE_STANDARD; mode++) {
            struct comparison how = {.mode = mode};
            struct strings none = {0};
            ck_assert_int_eq(compare(test_arena, &how, none, good, bad[i]).verdict, VERDICT_JE);
            ck_assert_int_eq(compare(test_arena, &how, none, bad[i], empty).verdict, VERDICT_JE);
        }
    }
}

static void assert_position(struct check check, int64_t line, int64_t token)
{
    ck_assert_int_eq(check.position.line, line);
    ck_assert_int_eq(check.position.token, token);
}

TEST(the_position_is_the_one_that_the_headline_names)
{
    assert_position(CHECK(MODE(LINES), "", "1\n2 3 5\n", "1\n2 3 4\n"), 2, 3);
    assert_position(CHECK(MODE(LINES), "", "1\n", "1\n2\n"), 2, 1);
    assert_position(CHECK(MODE(EXACT), "", "1 \n", "1\n"), 1, 0);
    assert_position(CHECK(MODE(UNORDERED), "", "a\nb\nc\n", "b\na\n"), 3, 0);
    assert_position(CHECK(MODE(UNORDERED), "", "b\n", "b\na\n"), 2, 0);
    assert_position(CHECK(MODE(LINES), "", "1\n", "1\n"), 0, 0);
}
