/* Telling the files that we generated from the user's. */
#include "cases/manifest.h"

#include "base/file.h"
#include "base/path.h"
#include "tests/test.h"

static void install(const char *staging, uint64_t key)
{
    struct error error;
    ck_assert_msg(manifest_install(staging, "group", key, &error), "%s", error.message);
}

TEST(a_folder_is_fresh_until_its_key_or_a_file_changes)
{
    test_write("new/1.in", "1");
    ck_assert(!manifest_is_fresh("group", 7));
    install("new", 7);
    ck_assert(manifest_is_fresh("group", 7));
    ck_assert(!manifest_is_fresh("group", 8));
    test_write("group/1.in", "2");
    ck_assert(!manifest_is_fresh("group", 7));
}

TEST(only_our_unchanged_leftovers_are_removed)
{
    test_write("old/2.in", "2");
    test_write("old/3.in", "3");
    install("old", 1);
    test_write("group/3.in", "edited");
    test_write("group/mine.in", "mine");
    test_write("new/1.in", "1");
    install("new", 2);
    ck_assert(!path_exists("group/2.in"));
    ck_assert_str_eq(file_read_head(test_arena, "group/3.in", 10).data, "edited");
    ck_assert(path_exists("group/mine.in"));
}

TEST(a_users_file_in_the_way_stops_everything)
{
    struct error error;
    test_write("new/1.in", "1");
    test_write("new/2.in", "2");
    test_write("group/2.in", "mine");
    ck_assert(!manifest_install("new", "group", 1, &error));
    ASSERT_CONTAINS(error.message, "group/2.in: the judge did not generate this file");
    ck_assert(!path_exists("group/1.in"));
}
