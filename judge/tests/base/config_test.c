/* The warnings and the `precompile` key of the user's configuration. */
#include "base/config.h"

#include "base/path.h"
#include "tests/test.h"

#include <stdlib.h>

static const struct diagnostics *load(const char *contents)
{
    setenv("XDG_CONFIG_HOME", path_absolute(test_arena, "."), 1);
    if (contents) test_write("judge/config.yaml", contents);
    return config_diagnostics();
}

TEST(no_file_means_no_warnings)
{
    ck_assert_uint_eq(load(NULL)->count, 0);
    ck_assert(config_wants_precompile());
}

TEST(every_unknown_key_and_a_bad_precompile_are_returned)
{
    const struct diagnostics *warnings = load("colour: red\nprecompile: maybe\nsubmt: x\n");
    ck_assert_uint_eq(warnings->count, 3);
    ASSERT_CONTAINS(diagnostic_text(test_arena, &warnings->items[0]),
                    "config.yaml:1: ignoring the unknown key `colour`; known are: format_version");
    ASSERT_CONTAINS(diagnostic_text(test_arena, &warnings->items[1]),
                    "config.yaml:3: ignoring the unknown key `submt`");
    ASSERT_CONTAINS(diagnostic_text(test_arena, &warnings->items[2]),
                    "config.yaml:2: precompile: expected true or false, found \"maybe\"");
    ck_assert(!config_wants_precompile());
}

TEST(precompiling_can_be_turned_off)
{
    ck_assert_uint_eq(load("precompile: false\n")->count, 0);
    ck_assert(!config_wants_precompile());
}
