/* Strings and text buffers. */
#include "tests/test.h"

static const char *words_of(const char *command)
{
    return str_join(test_arena, str_split_words(test_arena, command), "|");
}

TEST(numbers_in_names_sort_by_value)
{
    const char *sorted[] = {"", "01", "1", "2", "10", "a", "a2b", "a10", "a99999999999999999999",
                            "b"};
    for (size_t i = 0; i < COUNT_OF(sorted); i++)
        for (size_t j = 0; j < COUNT_OF(sorted); j++)
            ck_assert_int_eq(str_compare_natural(sorted[i], sorted[j]) < 0, i < j);
}

TEST(words_split_as_in_a_shell)
{
    ck_assert_str_eq(words_of("  a  'b c' d\\ e \"f\\\"\" '' $x "), "a|b c|d e|f\"||$x");
    ck_assert_str_eq(words_of("'never closed"), "never closed");
    ck_assert_str_eq(words_of("last\\"), "last\\");
}

TEST(any_of_several_parts_is_found)
{
    ck_assert(str_contains_any("a flush here", STRINGS("endl", "flush")));
    ck_assert(!str_contains_any("a flus", STRINGS("endl", "flush")));
    ck_assert(!str_contains_any("a", (struct strings){0}));
}

TEST(text_grows_and_indents)
{
    struct text text = {.arena = test_arena};
    text_line(&text, "%d", 1);
    text_indent(&text, "> ", "a\n\nb\n");
    ck_assert_str_eq(text_string(&text), "1\n> a\n\n> b");
    for (int i = 0; i < 100000; i++) text_add(&text, "x");
    ck_assert_uint_eq(text.length, 100010);
}

TEST(replacing_does_not_look_at_what_it_put_in)
{
    ck_assert_str_eq(str_replace(test_arena, "aXa", "a", "aa"), "aaXaa");
    ck_assert_str_eq(str_replace(test_arena, "", "a", "b"), "");
}
