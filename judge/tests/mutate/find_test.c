/* Which mutants a source has, and that no text breaks the search for them. */
#include "base/random.h"
#include "mutate/combined.h"
#include "mutate/find.h"
#include "tests/test.h"

#include <string.h>

static struct mutants mutants_of(struct arena *arena, const char *source, enum syntax syntax)
{
    struct tokens tokens;
    struct error error;
    size_t left_out;
    ck_assert_msg(tokens_read(arena, source, syntax, &tokens, &error), "%s", error.message);
    return mutants_find(arena, &tokens, &left_out);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The changed lines of one kind of mutant, sorted, with a bar between them. */
static const char *changes(struct arena *arena, const char *source, enum syntax syntax,
                           enum mutation mutation)
{
    struct mutants mutants = mutants_of(arena, source, syntax);
    struct strings lines = {0};
    LIST_EACH (mutant, mutants)
        if (mutant->mutation == mutation)
            strings_push(arena, &lines, mutant_changed_lines(arena, source, mutant).after);
    LIST_SORT(&lines, compare_strings);
    return str_join(arena, lines, " | ");
}

struct example {
    const char *code;
    enum mutation mutation;
    const char *wanted;
};

TEST(statements_of_c_and_cpp_get_realistic_mistakes)
{
    static const struct example examples[] = {
        {"if (a < b) f();", MUTATION_BOUNDARY, "if (a <= b) f();"},
        {"if (a < b) f();", MUTATION_BRANCH, "if (0) f(); | if (1) f();"},
        {"vector<pair<int, int>> v; map<int, int> m;", MUTATION_BOUNDARY, ""},
        {"puts(\"a < b\"); /* a < b */", MUTATION_BOUNDARY, ""},
        {"assert(a < b);", MUTATION_BOUNDARY, ""},
        {"sort(a, b, [](int x, int y) { return x > y; });", MUTATION_BOUNDARY,
         "sort(a, b, [](int x, int y) { return x >= y; });"},
        {"for (int i = 0; i < n; i++) f();", MUTATION_OFF_BY_ONE,
         "for (int i = 0; i < n - 1; i++) f(); | for (int i = 1; i < n; i++) f();"},
        {"rep(i, n) f();", MUTATION_OFF_BY_ONE, "rep(i, n - 1) f();"},
        {"each(x, v) f();", MUTATION_OFF_BY_ONE, ""},
        {"x = a[i + 1];", MUTATION_OFF_BY_ONE, "x = a[i];"},
        {"x = (x + y) % M;", MUTATION_MODULUS, "x = (x + y);"},
        {"x = 1LL * a * b;", MUTATION_NARROW, "x = a * b;"},
        {"x = (ll)a * b;", MUTATION_NARROW, "x = a * b;"},
        {"long long s; printf(\"%lld\", s);", MUTATION_NARROW, "int s; printf(\"%d\", s);"},
        {"ll s = 0; cout << s;", MUTATION_NARROW, "int s = 0; cout << s;"},
        {"v.clear(); n = 0;", MUTATION_RESET, "; n = 0; | v.clear(); ;"},
        {"int n = 0; vector<int> v(n);", MUTATION_RESET, ""},
        {"x = a && b && c;", MUTATION_CONDITION, "x = a && b; | x = a && c; | x = b && c;"},
        {"x = std::max(a, b);", MUTATION_FUNCTION, "x = a; | x = b; | x = std::min(a, b);"},
        {"x = (int)-y + *p;", MUTATION_SIGN, "x = (int)-y - *p;"},
        {"static int a[200005];", MUTATION_CONSTANT, "static int a[100002];"},
        {"const int MOD = 1000000007;", MUTATION_CONSTANT, ""},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        LOCAL_ARENA(arena);
        const char *source = str_format(&arena,
                                        "#define rep(i, n) for (int i = 0; i < n; i++)\n"
                                        "#define each(x, v) for (auto &x : v)\n"
                                        "void g() {\n%s\n}\n",
                                        examples[i].code);
        ck_assert_str_eq(changes(&arena, source, SYNTAX_C, examples[i].mutation),
                         examples[i].wanted);
    }
}

TEST(lines_of_python_get_realistic_mistakes)
{
    static const struct example examples[] = {
        {"if 0 <= i < n: f()", MUTATION_BOUNDARY, "if 0 < i < n: f() | if 0 <= i <= n: f()"},
        {"for i in range(1, n): f()", MUTATION_OFF_BY_ONE,
         "for i in range(1 + 1, n): f() | for i in range(1, n - 1): f()"},
        {"x = [y for y in a if y]", MUTATION_BRANCH,
         "x = [y for y in a if False] | x = [y for y in a if True]"},
        {"print('%d' % x, y % 7)", MUTATION_MODULUS, "print('%d' % x, y)"},
        {"x %= m", MUTATION_MODULUS, "pass"},
        {"x = sorted(a, key=f) + sorted(b)", MUTATION_FUNCTION, "x = sorted(a, key=f) + (b)"},
        {"s = '''a < b\n''' # a < b", MUTATION_BOUNDARY, ""},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        LOCAL_ARENA(arena);
        ck_assert_str_eq(changes(&arena, examples[i].code, SYNTAX_PYTHON, examples[i].mutation),
                         examples[i].wanted);
    }
}

TEST(what_the_compiler_may_evaluate_is_not_switched)
{
    LOCAL_ARENA(arena);
    const char *source = "int table[N + 1];\nconstexpr int f(int x) { return x + 1; }\n"
                         "void g() { int a[n + 1]; switch (n) { case K + 1: ; } }\n";
    ck_assert_str_eq(changes(&arena, source, SYNTAX_C, MUTATION_OFF_BY_ONE), "");
}

TEST(brackets_that_do_not_pair_are_refused)
{
    LOCAL_ARENA(arena);
    struct tokens tokens;
    struct error error;
    ck_assert(
        !tokens_read(&arena, "#if A\nf() {\n#else\ng() {\n#endif\n}", SYNTAX_C, &tokens, &error));
    ck_assert_str_eq(error.message, "its brackets pair up only after preprocessing");
}

static void add_soup(struct text *text, uint64_t *chance, int depth)
{
    static const char *const words[] = {
        "if",   "else",  "for", "while", "do",     "case", "in",        "return", "x",
        "max",  "range", "1",   "<",     ">",      "=",    "&&",        "or",     "+",
        "*",    "%",     "?",   ":",     "::",     ";",    ",",         "\n",     "ll",
        "long", "1e18",  "500", "\"s\"", "struct", "try",  "\n#if A\n", "-"};
    for (uint64_t count = random_below(chance, 9); count > 0; count--) {
        uint64_t choice = random_below(chance, COUNT_OF(words) + (depth < 4 ? 12 : 0));
        if (choice < COUNT_OF(words)) {
            text_printf(text, "%s ", words[choice]);
            continue;
        }
        const char *pair = (const char *[]){"()", "()", "{}", "[]"}[choice % 4];
        text_add_bytes(text, pair, 1);
        add_soup(text, chance, depth + 1);
        text_add_bytes(text, pair + 1, 1);
    }
}

TEST(any_soup_of_tokens_gives_edits_within_their_spans)
{
    for (uint64_t seed = 1; seed <= 3000; seed++) {
        LOCAL_ARENA(arena);
        uint64_t chance = seed;
        enum syntax syntax = seed % 2 ? SYNTAX_C : SYNTAX_PYTHON;
        struct text text = {.arena = &arena};
        text_add(&text, seed % 4 == 1 ? "f() {" : "");
        add_soup(&text, &chance, 0);
        text_add(&text, seed % 4 == 1 ? "}" : "");

        struct tokens tokens;
        struct error error;
        size_t left_out;
        if (!tokens_read(&arena, text_string(&text), syntax, &tokens, &error)) continue;
        struct mutants mutants = mutants_find(&arena, &tokens, &left_out);
        bool *is_held = NEW_ARRAY(&arena, bool, mutants.count);
        LIST_EACH (mutant, mutants) {
            struct span edit = mutant->edits.items[0].span;
            bool is_within = mutant->span.start <= edit.start && edit.start <= edit.end;
            ck_assert_msg(is_within && edit.end <= mutant->span.end, "seed %d", (int)seed);
            is_held[mutant - mutants.items] = mutant->form != SWITCH_NONE;
        }
        struct combined combined = combined_write(&arena, &tokens, mutants, is_held);
        size_t lines = 1;
        for (const char *at = combined.text; *at; at++) lines += *at == '\n';
        ck_assert_msg(lines == combined.lines.count, "seed %d", (int)seed);
    }
}
