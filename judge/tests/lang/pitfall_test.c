/* Finding what commonly fails on an online judge. */
#include "lang/bundle/pitfall.h"

#include "tests/test.h"

static const char *advice(const char *language, enum site site, const char *code)
{
    struct strings found = pitfalls_find(test_arena, lines_split(test_arena, "main", code),
                                         language, (struct destination){.site = site});
    return str_join(test_arena, found, "\n");
}

TEST(each_pitfall_is_told_from_its_harmless_neighbour)
{
    static const struct {
        const char *language, *harmful, *harmless, *word;
        enum site site;
    } rows[] = {
        {"c", "freopen (name, \"r\", stdin);", "my_freopen(name);", "freopen", SITE_ANY},
        {"c", "in = fopen(\"a\", \"r\");", "/* fopen(\"a\") */", "opens a file", SITE_ANY},
        {"cpp", "std::ifstream in(\"a\");", "#include <fstream>", "opens a file", SITE_ANY},
        {"python", "f = open('a')", "f = open(0) # open('a')", "opens a file", SITE_ANY},
        {"java", "new FileReader(\"a\")", "new InputStreamReader(in)", "opens a file", SITE_ANY},
        {"cpp", "system(\"pause\");", "solver.system(\"x\");", "system()", SITE_ANY},
        {"c", "printf(\"%I64d\", n);", "printf(\"%ld\", n);", "%lld", SITE_LUOGU},
        {"c", "printf(\"%ld\", n);", "printf(\"%I64d %lld\", n, n);", "32 bits", SITE_CODEFORCES},
        {"cpp", "x = std::rand();", "x = my_rand();", "32767", SITE_CODEFORCES},
        {"cpp", "#define _GLIBCXX_DEBUG", "#undef _GLIBCXX_DEBUG", "slower", SITE_ANY},
        {"cpp", "  cerr << x;", "#define SHOW(x) cerr << x", "debug output", SITE_ANY},
        {"java", "package a;", "import a;", "package", SITE_ANY},
        {"java", "class Mains { void main(", "class Main { void main(", "Main", SITE_ATCODER},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_CONTAINS(advice(rows[i].language, rows[i].site, rows[i].harmful), rows[i].word);
        ck_assert_str_eq(advice(rows[i].language, rows[i].site, rows[i].harmless), "");
    }
}
