/* What is left unread in a tracked document gets a warning, and nothing else does. */
#include "base/syntax/accounting.h"

#include "tests/test.h"

static struct documents documents;

static const struct node *track(const char *text)
{
    struct error error;
    test_write("a.yaml", text);
    const struct node *root = document_load(test_arena, "a.yaml", &error);
    ck_assert_msg(root, "%s", error.message);
    return accounting_track(test_arena, &documents, root);
}

static const char *warnings(void)
{
    struct diagnostics list = {.arena = test_arena};
    struct text text = {.arena = test_arena};
    accounting_warn_of_unread(&documents, &list);
    LIST_EACH (warning, list) text_line(&text, "%s", diagnostic_text(test_arena, warning));
    return text_string(&text);
}

TEST(the_topmost_unread_nodes_are_named_at_any_depth)
{
    const struct node *root = track("a:\n  b: 1\n  c: {d: 2}\ntags: [x, y]\nempty:\nseen: 1\n");
    node_get(node_get(root, "a"), "b");
    node_get(root, "empty");
    node_peek(root, "seen");
    node_mark(&node_get(root, "tags")->children.items[0]);
    ck_assert_str_eq(warnings(),
                     "a.yaml:3: the key `c` is not understood here and is ignored\n"
                     "a.yaml:4: the item \"y\" of `tags` is not understood here and is ignored\n"
                     "a.yaml:6: the key `seen` is not understood here and is ignored");
    ck_assert_str_eq(warnings(), "");
}

TEST(settled_nodes_and_those_read_through_a_copy_get_no_warning)
{
    struct error error;
    struct strings words;
    const struct node *root = track("about: {who: [me]}\nflags: [a, b]\n");
    struct node copy = root->children.items[1];
    node_settle_keys(root, "title about");
    ck_assert(node_words(test_arena, &copy, &words, &error));
    ck_assert_str_eq(warnings(), "");
}

TEST(like_nodes_share_a_warning)
{
    const struct node *root = track("- {a: 1, b: 1}\n- {a: 2, b: 2}\n- {b: 3}\n");
    LIST_EACH (item, root->children) node_get(item, "a");
    ck_assert_str_eq(
        warnings(),
        "a.yaml:1: the key `b` is not understood here and is ignored, as in 2 more places");
}

TEST(the_warnings_of_a_file_are_bounded)
{
    struct text text = {.arena = test_arena};
    for (int i = 1; i <= 60; i++) text_printf(&text, "key%d: 1\n", i);
    track(text_string(&text));
    ck_assert(str_ends_with(warnings(), "a.yaml:51: from here on, 10 more settings went unread"));
}
