#include "explain/profile/samples.h"

#include "tests/test.h"

TEST(weight_goes_to_the_innermost_own_line_and_cut_lines_are_dropped)
{
    test_write("a.py", "");
    struct program program = {.name = "a.py", .argv = STRINGS("python3")};
    struct subject subject = {.arena = test_arena, .program = &program};
    const char *report = "noise\n"
                         "@time\t1\t=7:main:a.py\n"
                         "@time\ta\t=0:input:\t=3:read:a.py\t=7:main:a.py\n"
                         "@time\t2\t=3:read:a.py\n"
                         "@time\t4\t=9:f:other.py\t=bad\t#ffff\n"
                         "@unknown\t5\n"
                         "@time\t64\t=1:cut:a.py\n"
                         "...\n"
                         "@time\t64\t=1:cut:a.py";
    struct samples samples = samples_read(&subject, &program, report);
    ck_assert_int_eq(samples_weight(samples, SAMPLE_TIME), 17);
    struct hot_lines lines = samples_by_line(test_arena, samples, SAMPLE_TIME);
    ck_assert_uint_eq(lines.count, 2);
    ck_assert_int_eq(lines.items[0].frame.line, 3);
    ck_assert_int_eq(lines.items[0].weight, 12);
    ck_assert_str_eq(lines.items[0].callee, "input");
    ck_assert_ptr_null(lines.items[1].callee);
}
