#include "explain/sanitizer.h"

#include "report/explanation.h"
#include "tests/test.h"

TEST(a_fault_is_placed_in_the_users_own_file_once)
{
    test_write("a b.cpp", "");
    const char *report = "debug: 1\n"
                         "a b.cpp:3:9: runtime error: signed integer overflow\n"
                         "    #0 0x1 in main a b.cpp:3\n"
                         "==1==ERROR: AddressSanitizer: heap-use-after-free on address 0x6\n"
                         "    #0 0x2 in memcpy ../../src/libsanitizer/x.inc:827\n"
                         "    #1 0x3 in f(int, int) a b.cpp:17:2\n"
                         "    #2 0x4 in main a b.cpp:20\n";
    ck_assert_str_eq(notes_text(test_arena, sanitizer_causes(test_arena, report)),
                     "a b.cpp:3: signed integer overflow\n"
                     "a b.cpp:17: use of memory that was freed, as through a stale iterator");
    ck_assert_int_eq(sanitizer_causes(test_arena, report).items[1].line, 17);
    ck_assert_uint_eq(sanitizer_causes(test_arena, "nothing: here\n").count, 0);
}
