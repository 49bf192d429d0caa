/* Parsing and showing numbers, times and sizes. */
#include "base/units.h"

#include "tests/test.h"

static int64_t duration(const char *text)
{
    int64_t us;
    return parse_duration(text, SECOND, &us) ? us : -1;
}

static int64_t size(const char *text)
{
    int64_t bytes;
    return parse_size(text, MIB, &bytes) ? bytes : -1;
}

TEST(limits_are_read_with_or_without_units)
{
    ck_assert_int_eq(duration("2"), 2000000);
    ck_assert_int_eq(duration("1.5s"), 1500000);
    ck_assert_int_eq(duration("500 MS"), 500000);
    ck_assert_int_eq(size("256"), 268435456);
    ck_assert_int_eq(size("1G"), 1073741824);
    ck_assert_int_eq(size("64kb"), 65536);
}

TEST(nonsense_is_refused)
{
    const char *bad[] = {"", "0", "-1", "nan", "inf", "0x10", "1e99", "2x", "1,5", " 2", "s"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(duration(bad[i]) < 0 && size(bad[i]) < 0, "took \"%s\"", bad[i]);
}

TEST(figures_are_short)
{
    ck_assert(str_equal(show_duration(812).text, "0.8 ms"));
    ck_assert(str_equal(show_duration(240400).text, "240 ms"));
    ck_assert(str_equal(show_duration(1250000).text, "1.25 s"));
    ck_assert(str_equal(show_duration(2 * SECOND).text, "2 s"));
    ck_assert(str_equal(show_size(1536 * KIB).text, "1.5 MiB"));
    ck_assert(str_equal(show_size(256 * MIB).text, "256 MiB"));
}
