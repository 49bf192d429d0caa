/* The fields of a pattern for imported problems' folders. */
#include "package/companion/folder_pattern.h"

#include "tests/test.h"

TEST(short_fields_come_from_the_address_and_the_title)
{
    static const struct {
        const char *url, *name, *folder;
    } rows[] = {
        {"https://codeforces.com/problemset/problem/4/A", "A. Melon", "codeforces/4/a/melon"},
        {"https://m1.codeforces.com/gym/1029/problem/B?x=/", "B2. X", "codeforces/1029/b2/x"},
        {"https://atcoder.jp/contests/abc300/tasks/abc300_h", "Ex - Sum", "atcoder/abc300/ex/sum"},
        {"https://www.luogu.com.cn/problem/P1001", "P1001 A+B", "luogu/round-1/p1001/a-b"},
        {"https://open.kattis.com:443/problems/w", "A Walk", "kattis/round-1/a-walk/a-walk"},
        {"", "/../{site}", "site/round-1/site/site"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct companion_problem sent = {
            .name = rows[i].name, .group = "Round 1", .url = rows[i].url};
        ck_assert_str_eq(
            folder_pattern_fill(test_arena, "{site}/{contest_id}/{letter}/{title}", &sent),
            rows[i].folder);
    }
}
