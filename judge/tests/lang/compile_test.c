/* Reading the compiler's list of headers. */
#include "lang/compile.h"

#include "tests/test.h"

TEST(names_of_headers_are_unquoted)
{
    struct strings headers =
        compile_parse_headers(test_arena, "program: a.c my\\ lib/$$\\#.h \\\n b.h\nprogram: c.c\n");
    ck_assert_str_eq(str_join(test_arena, headers, "|"), "a.c|my lib/$#.h|b.h|c.c");
}
