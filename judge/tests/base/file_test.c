/* Files, folders and paths. */
#include "base/file.h"

#include "base/folder.h"
#include "base/path.h"
#include "tests/test.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *contents_of(const char *path)
{
    return file_read_head(test_arena, path, 100).data;
}

TEST(a_new_file_never_replaces_one_and_leaves_nothing_behind)
{
    struct error error;
    struct strings names;
    test_write("mine", "old");
    ck_assert(!file_write("mine", bytes_of("new"), WRITE_NEW, &error) && errno == EEXIST);
    ck_assert_str_eq(contents_of("mine"), "old");
    ck_assert(folder_list(test_arena, ".", &names, &error));
    ck_assert_uint_eq(names.count, 1);
}

TEST(replacing_keeps_a_link)
{
    struct error error;
    ck_assert_int_eq(symlink(test_write("target", "old"), "link"), 0);
    ck_assert(file_write("link", bytes_of("new"), WRITE_REPLACE, &error));
    ck_assert_str_eq(contents_of("target"), "new");
}

TEST(reading_refuses_pipes_and_large_files)
{
    struct error error;
    struct bytes contents;
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    ck_assert(!file_read(test_arena, "pipe", 10, &contents, &error));
    ASSERT_CONTAINS(error.message, "pipe: is a pipe");
    ck_assert(!file_read(test_arena, test_write("large", "12345"), 4, &contents, &error));
    ASSERT_CONTAINS(error.message, "the limit for such a file is 4 B");
}

TEST(removal_follows_no_link)
{
    test_write("kept/file", "safe");
    test_write("doomed/a/b/file", "");
    ck_assert_int_eq(symlink("../../kept", "doomed/a/link"), 0);
    ck_assert(folder_remove("doomed") && !path_exists("doomed"));
    ck_assert_str_eq(contents_of("kept/file"), "safe");
}

TEST(a_loop_of_links_is_refused)
{
    struct error error;
    struct strings files;
    test_write("top/file", "");
    ck_assert_int_eq(symlink(".", "top/again"), 0);
    ck_assert(!folder_list_files(test_arena, "top", &files, &error));
    ASSERT_CONTAINS(error.message, "more than 32 deep");
}

TEST(paths_come_apart)
{
    ck_assert_str_eq(path_folder(test_arena, "a/b/"), "a");
    ck_assert_str_eq(path_folder(test_arena, "/a"), "/");
    ck_assert_str_eq(path_stem(test_arena, "a.d/b.tar.gz"), "b.tar");
    ck_assert_str_eq(path_suffix("a.d/.hidden"), "");
    ck_assert_str_eq(path_below("/a/b/c", "/a/"), "b/c");
    ck_assert_ptr_null(path_below("/ab", "/a"));
}
