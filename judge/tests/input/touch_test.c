/* Which stated bounds an input touches. */
#include "base/file.h"
#include "input/touch.h"
#include "tests/test.h"

static const char *untouched(struct arena *arena, const char *description, const char *input)
{
    struct error error;
    const struct spec *spec =
        spec_parse(arena, description, "input.spec", (struct strings){0}, &error);
    ck_assert_msg(spec, "%s", error.message);
    struct stated_bounds bounds = touch_list_bounds(arena, spec);
    bool *is_touched = NEW_ARRAY(arena, bool, bounds.count);
    touch_mark(spec, bytes_of(input), is_touched);
    struct strings values = {0};
    for (size_t i = 0; i < bounds.count; i++)
        if (bounds.items[i].value && !is_touched[i])
            strings_push(arena, &values, bounds.items[i].value);
    return str_join(arena, values, ", ");
}

TEST(each_end_of_a_chain_is_a_bound)
{
    LOCAL_ARENA(arena);
    const char *description = "n\nrepeat n: l r\n1 <= n < 100\n1 <= l <= r <= n\n";
    ck_assert_str_eq(untouched(&arena, description, "3\n1 2\n1 2\n2 3\n"), "n = 1, n = 99, l = r");
    ck_assert_str_eq(untouched(&arena, description, "1\n1 1\n"), "n = 99");
}

TEST(lengths_and_sums_are_bounds)
{
    LOCAL_ARENA(arena);
    const char *description =
        "t\nrepeat t: s\n1 <= t <= 2\ns in [a-z], 1 <= |s| <= 3\nsum(|s|) <= 4\n";
    ck_assert_str_eq(untouched(&arena, description, "2\na\nabc\n"), "t = 1");
    ck_assert_str_eq(untouched(&arena, description, "1\nab\n"),
                     "t = 2, |s| = 1, |s| = 3, the greatest sum");
}

TEST(what_a_property_implies_is_no_stated_bound)
{
    LOCAL_ARENA(arena);
    const char *description = "n\nrepeat n-1: u v\n3 <= n <= 3\ntree(n, u, v)\n";
    ck_assert_str_eq(untouched(&arena, description, "3\n1 2\n1 3\n"), "");
}
