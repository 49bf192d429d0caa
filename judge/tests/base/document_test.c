/* Reading YAML into a tree, and typed values from it. */
#include "base/syntax/document.h"

#include "tests/test.h"

static struct error error;

static const struct node *load(const char *text)
{
    return document_load(test_arena, test_write("a.yaml", text), &error);
}

static const char *complaint_about(const char *text)
{
    return load(text) ? "it loaded" : error.message;
}

TEST(windows_files_and_merges_read_as_usual)
{
    const struct node *root = load("\xef\xbb\xbf"
                                   "a: &x {b: 1, c: 2}\r\nd: {<<: *x, c: 3}\r\ne:\r\n");
    ck_assert_str_eq(node_get(node_get(root, "d"), "b")->text, "1");
    ck_assert_str_eq(node_get(node_get(root, "d"), "c")->text, "3");
    ck_assert_ptr_null(node_get(root, "e"));
    ck_assert_int_eq(load("# nothing\n")->kind, NODE_MAP);
}

TEST(errors_name_the_file_and_line)
{
    int64_t value;
    ck_assert(!node_duration(node_get(load("a: 1\ntime: soon\n"), "time"), SECOND, &value, &error));
    ASSERT_CONTAINS(error.message, "a.yaml:2: time: expected a time");
    ASSERT_CONTAINS(complaint_about("a: 1\nb: 2\na: 3\n"), "a.yaml:3: a: is on line 1 too");
    ASSERT_CONTAINS(complaint_about("a:\n\tb: 1\n"), "not tabs");
    ASSERT_CONTAINS(complaint_about("a: *nothing\n"), "names no anchor");
}

TEST(deep_or_explosive_files_are_refused)
{
    struct text deep = {.arena = test_arena}, bomb = {.arena = test_arena};
    for (int i = 0; i < 100; i++) text_add(&deep, "[");
    ASSERT_CONTAINS(complaint_about(deep.data), "nests more than 32 deep");
    text_line(&bomb, "k0: &k0 [x]");
    for (int i = 0; i < 40; i++) text_line(&bomb, "k%d: &k%d [*k%d, *k%d]", i + 1, i + 1, i, i);
    ASSERT_CONTAINS(complaint_about(bomb.data), "more than 1000000 values");
}
