/* Whose fault a compiler's words say that its failure is. */
#include "lang/blame.h"

#include "tests/test.h"

TEST(words_that_come_from_the_source_blame_nothing)
{
    struct strings messages = STRINGS(
        "a.c:1:2: error: #error No space left on device\n    1 | #error No space left on device\n",
        "A.java:1: error: ';' expected\nint a // out of memory\n     ^\n1 error\n",
        "error: out of memory\n --> main.rs:1:1\n  |\n1 | compile_error!(\"out of memory\");\n",
        "a.c:(.text+0x5): undefined reference to `uv_thread_create'\n",
        "main.pas(1,7) Error: Identifier not found \"build cache\"\n");
    LIST_EACH (message, messages) ck_assert_msg(!blame_is_on_machine(*message), "%s", *message);
}

TEST(a_compiler_that_lacks_something_blames_the_machine)
{
    struct strings messages = STRINGS(
        "gcc: fatal error: cannot execute 'cc1': vfork: Resource temporarily unavailable\n",
        "a.c:9:1: fatal error: error writing to /tmp/a.s: No space left on device\n",
        "Error occurred during initialization of VM\nCould not allocate compressed class space\n",
        "g++: error: unrecognized command line option '-std=c++2b'\n",
        "/usr/bin/ld: cannot find -lasan: No such file or directory\n");
    LIST_EACH (message, messages) ck_assert_msg(blame_is_on_machine(*message), "%s", *message);
}
