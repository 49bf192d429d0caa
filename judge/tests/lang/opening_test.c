/* Reading the directives that a C++ source opens with. */
#include "lang/reuse/opening.h"

#include "tests/test.h"

static struct openings openings_of(const char *source)
{
    return openings_read(test_arena, test_write("a.cpp", source), STRINGS("library"));
}

static const char *longest_of(const char *source)
{
    struct openings openings = openings_of(source);
    return openings.count ? openings.items[openings.count - 1].text : "";
}

TEST(each_system_header_ends_an_opening)
{
    struct openings openings =
        openings_of("\xef\xbb\xbf// me\r\n#define A 1\r\n#include <map>\r\n#undef B\r\n"
                    "#include \"set\"\r\n#define C\r\nint x;\r\n#include <list>\r\n");
    ck_assert_uint_eq(openings.count, 2);
    ck_assert_str_eq(openings.items[0].text, "#define A 1\n#include <map>\n");
    ck_assert_uint_eq(openings.items[0].macros.count, 1);
    ck_assert_str_eq(openings.items[1].last_header, "set");
    ck_assert_str_eq(str_join(test_arena, openings.items[1].macros, " "), "A B");
}

TEST(own_headers_are_read_in_place_and_their_conditionals_closed)
{
    test_write("library/mine.h", "#ifndef M\n#define M\n#include <map>\nint x;\n#endif\n");
    ck_assert_str_eq(longest_of("#include <mine.h>\n"),
                     "#ifndef M\n#define M\n#include <map>\n#endif\n");
}

TEST(what_follows_a_header_with_code_counts_only_if_that_was_skipped)
{
    test_write("debug.h", "#pragma once\nint x;\n");
    ck_assert_str_eq(longest_of("#ifdef L\n#include \"debug.h\"\n#endif\n#include <map>\n"),
                     "#ifdef L\n#define JUDGE_OPENING_HAS_CODE\n#endif\n"
                     "#ifndef JUDGE_OPENING_HAS_CODE\n#include <map>\n#endif\n");
}

TEST(a_directive_of_unknown_effect_ends_the_opening)
{
    struct strings directives = STRINGS("#pragma pack(1)", "#include NAME", "#line 7", "#endif",
                                        "#if __has_include(<x>)", "#include <../x>");
    LIST_EACH (directive, directives)
        ck_assert_str_eq(longest_of(str_format(test_arena, "%s\n#include <map>\n", *directive)),
                         "");
}

TEST(a_header_that_includes_itself_is_read_once)
{
    test_write("self.h", "#include <map>\n#include \"self.h\"\n");
    ck_assert_uint_eq(openings_of("#include \"self.h\"\n").count, 1);
}
