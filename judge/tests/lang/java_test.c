/* Finding the public and the main class of a Java source. */
#include "lang/source/java.h"

#include "tests/test.h"

static const char *main_of(const char *source)
{
    return java_find_classes(test_arena, source, "Solution").main_class;
}

TEST(comments_and_literals_hide_classes)
{
    const char *source =
        "/* public class A {} */ class B { char c = '{'; String s = \"\\\" class C {\"; }\n"
        "public final class D { Class<?> k = B.class; static void main(String[] a) {} }";
    ck_assert_str_eq(java_find_classes(test_arena, source, "Solution").public_class, "D");
    ck_assert_str_eq(main_of(source), "D");
}

TEST(main_may_be_nested_or_in_a_package)
{
    ck_assert_str_eq(main_of("package a.b; class O { public static class I { void main() {} } }"),
                     "a.b.O$I");
    ck_assert_str_eq(main_of("class T { void main() {} } class Main { void main() {} }"), "Main");
    ck_assert_str_eq(main_of("class T { void main() {} } class Solution { void main() {} }"),
                     "Solution");
    ck_assert_ptr_null(main_of("}}} class \"never closed"));
}
