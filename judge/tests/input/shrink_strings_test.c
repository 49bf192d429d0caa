/* Shrinking strings. */
#include "tests/input/shrink_harness.h"

static void make_strings(struct text *text)
{
    int length = between(20, 80);
    for (int i = 0; i < 2 * length; i++)
        text_printf(text, "%c%s", between('a', 'z'), (i + 1) % length ? "" : "\n");
}

static bool agree_on_z(void)
{
    const char *first = read_word(), *second = read_word();
    is_valid &= *first && strlen(first) == strlen(second);
    for (size_t i = 0; is_valid && first[i]; i++)
        if (first[i] == 'z' && second[i] < 'z') return true;
    return false;
}

TEST(strings_of_one_length_keep_one_length)
{
    expect(make_strings, agree_on_z, "z\na\n");
}

static void make_brackets(struct text *text)
{
    text_add(text, "60\n");
    for (int left = 60, depth = 0; left; left--) {
        bool opens = !depth || (depth < left && between(0, 1));
        depth += opens ? 1 : -1;
        text_add(text, opens ? "(" : ")");
    }
}

static bool nests_thrice(void)
{
    size_t length = (size_t)read_number(1, MOST);
    const char *word = read_word();
    int depth = 0, deepest = 0;
    is_valid &= strlen(word) == length;
    for (; *word; word++) {
        depth += *word == '(' ? 1 : -1;
        deepest = (int)larger(deepest, depth);
        is_valid &= depth >= 0;
    }
    is_valid &= !depth;
    return deepest >= 3;
}

TEST(brackets_stay_balanced)
{
    expect(make_brackets, nests_thrice, "6\n((()))\n");
}
