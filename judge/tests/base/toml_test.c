/* Reading TOML into a tree. */
#include "base/syntax/toml.h"

#include "tests/package/damage.h"

/* Strings are in <>. */
static const char *shown(const struct node *node)
{
    if (node->kind == NODE_SCALAR)
        return node->is_string ? str_format(test_arena, "<%s>", node->text) : node->text;
    struct strings parts = {0};
    LIST_EACH (child, node->children) {
        const char *key = child->key ? str_format(test_arena, "%s=", child->key) : "";
        strings_push(test_arena, &parts, str_format(test_arena, "%s%s", key, shown(child)));
    }
    const char *inside = str_join(test_arena, parts, " ");
    return str_format(test_arena, node->kind == NODE_MAP ? "{%s}" : "[%s]", inside);
}

static const char *reading_of(const char *text)
{
    struct error error;
    const struct node *root = toml_parse_file(test_arena, test_write("a.toml", text), &error);
    return root ? shown(root) : str_copy(test_arena, error.message);
}

static const struct {
    const char *text, *tree;
} sound[] = {
    {"# nothing", "{}"},
    {"a = 1_000 # c\nb=-0\nc=0xfF\nd=0o17\ne=0b1_1\nf=+7", "{a=1000 b=0 c=255 d=15 e=3 f=7}"},
    {"a = -9223372036854775808", "{a=-9223372036854775808}"},
    {"a = [1_0.5, 2E-0_1, -inf, true]", "{a=[10.5 2E-01 -inf true]}"},
    {"a = [1979-05-27 07:32:00.5-07:00, 1979-05-27 , 07:32:00]",
     "{a=[1979-05-27 07:32:00.5-07:00 1979-05-27 07:32:00]}"},
    {"a = \"\\t\\\"#\\u00e9\\U0001F600\"\nb = 'c:\\n'\n'' = '1'", "{a=<\t\"#é😀> b=<c:\\n> =<1>}"},
    {"a = \"\"\"\nx \\ \n\n  y\n\"\"\"\"\"\nb = '''\\'''", "{a=<x y\n\"\"> b=<\\>}"},
    {"a = [ # c\n [1],\n {b.c = 2, d = {}},\n]", "{a=[[1] {b={c=2} d={}}]}"},
    {"a . \"b.c\" = 1\na.d = 2\n[a.e]", "{a={b.c=1 d=2 e={}}}"},
    {"[a.b]\nx = 1\n[ a ]\ny = 2", "{a={b={x=1} y=2}}"},
    {"[[t]]\n  n = 1\n[t.u]\n[[t]]\n[[t.u]]", "{t=[{n=1 u={}} {u=[{}]}]}"},
};

TEST(every_form_is_read_and_also_as_windows_saves_it)
{
    for (size_t i = 0; i < COUNT_OF(sound); i++) {
        ck_assert_str_eq(reading_of(sound[i].text), sound[i].tree);
        ck_assert_str_eq(reading_of(as_on_windows(sound[i].text)), sound[i].tree);
    }
}

TEST(a_fault_is_named_with_its_line)
{
    static const char *const faults[][2] = {
        {"a = '''\n\n'''\nb = c", "a.toml:4: this is not valid TOML: `c` is no value"},
        {"a = \"\"\"\n\n", "a.toml:1: this is not valid TOML: the string has no closing quote"},
        {"\na = 1\na = 2", "a.toml:3: a: is on line 2 too"},
        {"\n# \xff", "a.toml:2: this is not valid TOML: it holds a byte that is no text"},
        {"a = 1\rb = 2", "no text"},
        {"a: 1", "expected `=`"},
        {"a =\n1", "expected a value"},
        {"a = 1 b = 2", "expected the end of the line"},
        {"a = [1 2]", "expected `,` or `]`"},
        {"a = {b = 1,}", "expected a key"},
        {"[[a]", "expected `]]`"},
        {"a = \"\\x\"", "unknown escape"},
        {"a = \"\\u12\"", "four hex digits"},
        {"a = \"\\ud800\"", "names no character"},
        {"a = \"\\u0000\"", "names no character"},
        {"a = 9223372036854775808", "64 bits"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        ASSERT_CONTAINS(reading_of(faults[i][0]), faults[i][1]);
    struct strings numbers = STRINGS("01", "1_", "1__0", "1.", ".5", "1e", "-0x1", "1x1", "0b2");
    LIST_EACH (number, numbers)
        ASSERT_CONTAINS(reading_of(str_format(test_arena, "a = %s", *number)), "is no value");
}

TEST(nothing_is_defined_twice)
{
    struct strings texts =
        STRINGS("[a]\n[a]", "a.b = 1\n[a]", "a = {}\n[a.b]", "a = {}\na.b = 1", "a = []\n[[a]]",
                "[[a]]\n[a]", "[a]\n[[a]]", "[a.b]\n[a]\nb.c = 1", "a = 1\na.b = 1");
    LIST_EACH (text, texts) ASSERT_CONTAINS(reading_of(*text), "is on line 1 too");
}

TEST(limits_are_stated)
{
    struct text deep = {.arena = test_arena}, dotted = deep, wide = deep;
    text_add(&deep, "a = ");
    for (int i = 0; i <= TOML_MAX_KEYS; i++) {
        text_add(&deep, "[");
        text_add(&dotted, "a.");
        text_printf(&wide, "k%d = 1\n", i);
    }
    ASSERT_CONTAINS(reading_of(deep.data), "nests more than 32 deep");
    ASSERT_CONTAINS(reading_of(dotted.data), "nests more than 32 deep");
    ASSERT_CONTAINS(reading_of(wide.data), "a.toml:1001: k1000: its table has more than 1000 keys");
}

TEST(damaged_text_is_read_or_refused_by_its_line)
{
    for (uint64_t seed = 1; seed <= 500; seed++) {
        uint64_t state = seed;
        const char *text = damaged(test_arena, sound[seed % COUNT_OF(sound)].text, &state);
        const char *reading = reading_of(text);
        ck_assert_msg(*reading == '{' || str_starts_with(reading, "a.toml:"), "seed %d", (int)seed);
    }
}
