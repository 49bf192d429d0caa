/* Escaping text from users and their programs. */
#include "base/escape.h"

#include "base/random.h"
#include "tests/test.h"

#include <string.h>

TEST(invisible_bytes_are_spelled_out)
{
    ck_assert_str_eq(escape_line(test_arena, "a\r\n\033[2J\xef\xbb\xbf\xe9 é"),
                     "a\\r\\n\\x1b[2J\\uFEFF\\xe9 é");
    ck_assert_str_eq(escape_lines(test_arena, "a\tb\n\xe2\x80\xae"), "a\tb\n\\u202E");
    ck_assert_str_eq(escape_line(test_arena, "\xc0\x80\xed\xa0\x80"), "\\xc0\\x80\\xed\\xa0\\x80");
}

TEST(any_bytes_become_printable_utf8_that_escapes_to_itself)
{
    for (uint64_t seed = 1; seed <= 2000; seed++) {
        uint64_t state = seed;
        char raw[12];
        for (size_t i = 0; i < sizeof raw; i++) raw[i] = (char)random_next(&state);
        struct text text = {.arena = test_arena};
        escape_into(&text, (struct bytes){raw, sizeof raw}, false);
        bool is_printable = true;
        uint32_t code_point = 0;
        for (size_t at = 0, length = 0; is_printable && at < text.length; at += length) {
            length = utf8_decode((struct bytes){text.data + at, text.length - at}, &code_point);
            is_printable = length && code_point >= ' ' && (code_point < 0x7f || code_point > 0x9f);
        }
        ck_assert_msg(is_printable && str_equal(escape_line(test_arena, text.data), text.data),
                      "seed %d", (int)seed);
    }
}

TEST(an_excerpt_cuts_between_characters)
{
    const char *raw = "aéé\nb\nc\n";
    ck_assert_str_eq(escape_excerpt(test_arena, (struct bytes){raw, strlen(raw)}, 2, 4),
                     "aé...\nb\n...");
    ck_assert_uint_eq(utf8_width("a八é"), 4);
}

TEST(words_are_quoted_only_where_needed)
{
    ck_assert_str_eq(escape_shell(test_arena, "a/b-1.c"), "a/b-1.c");
    ck_assert_str_eq(escape_shell(test_arena, ""), "''");
    ck_assert_str_eq(escape_shell(test_arena, "it's $x"), "'it'\\''s $x'");
    ck_assert_str_eq(escape_shell(test_arena, "a\nb"), "$'a\\x0ab'");
}
