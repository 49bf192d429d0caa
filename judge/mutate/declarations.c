/* Narrows all wide types at once, and then one declaration at a time; and halves sizes. */
#include "mutate/declarations.h"

#include <stdlib.h>
#include <string.h>

struct narrowing {
    const char *wide, *narrow;
    const char *formats[2][2]; /* of scanf and printf, each with its narrow form */
};

static const struct narrowing integers = {
    "long int64_t uint64_t", "int", {{"%lld", "%d"}, {"%ld", "%d"}}};
static const struct narrowing reals = {"double", "float", {{"%lf", "%f"}, {"%Lf", "%f"}}};

#define WIDE_ALIASES "ll LL i64 lint llint"

/* The words of a wide type that starts at `first`, as `long long int`; empty if none does. */
static struct stretch wide_type_at(const struct token *first, const struct token *end,
                                   const char *wide)
{
    const struct token *at = first;
    if (at < end && token_in(at, "long") && at + 1 < end && token_in(at + 1, "double")) at++;
    if (at >= end || !token_in(at, wide)) return (struct stretch){first, first};
    for (at++; at < end && token_in(at, "long int") && token_in(first, "long");) at++;
    return (struct stretch){first, at};
}

static void narrow_formats(struct arena *arena, struct mutant *mutant, const struct token *string,
                           const struct narrowing *narrowing)
{
    const char *text = string->text;
    for (size_t i = 0; i < COUNT_OF(narrowing->formats); i++)
        text = str_replace(arena, text, narrowing->formats[i][0], narrowing->formats[i][1]);
    if (!str_equal(text, string->text)) LIST_PUSH(arena, &mutant->edits, edit_token(string, text));
}

static void narrow_all_in(struct arena *arena, struct mutant *mutant, struct stretch tokens,
                          const struct narrowing *narrowing)
{
    for (const struct token *at = tokens.first; at < tokens.end; at++) {
        if (at->kind == TOKEN_STRING) narrow_formats(arena, mutant, at, narrowing);
        struct stretch type = wide_type_at(at, tokens.end, narrowing->wide);
        if (type.first == type.end) continue;
        LIST_PUSH(arena, &mutant->edits, (struct edit){stretch_span(type), narrowing->narrow});
        at = type.end - 1;
    }
}

static int compare_edits(const void *a, const void *b)
{
    size_t x = ((const struct edit *)a)->span.start, y = ((const struct edit *)b)->span.start;
    return (x > y) - (x < y);
}

static struct stretch body_of(const struct macro *macro)
{
    return (struct stretch){macro->tokens.items + 1, macro->tokens.items + macro->tokens.count};
}

static struct stretch all_code(const struct tokens *tokens)
{
    return (struct stretch){tokens->items + 1, tokens->items + tokens->count - 1};
}

static void add_all_narrowed(struct finder *finder, const struct narrowing *narrowing)
{
    const struct tokens *tokens = finder->tokens;
    struct mutant mutant = {MUTATION_NARROW, SWITCH_NONE, .span = {0, strlen(tokens->source)}};
    narrow_all_in(finder->arena, &mutant, all_code(tokens), narrowing);
    LIST_EACH (macro, tokens->macros)
        narrow_all_in(finder->arena, &mutant, body_of(macro), narrowing);
    LIST_SORT(&mutant.edits, compare_edits);
    if (mutant.edits.count) LIST_PUSH(finder->arena, &finder->mutants, mutant);
}

/* By its address, or by a format such as "%lld", which nobody would leave as it is. */
static bool is_used_as_wide(const struct finder *finder, const struct token *name)
{
    bool follows_format = false;
    LIST_EACH (token, *finder->tokens) {
        if (token->kind == TOKEN_STRING) follows_format = strstr(token->text, "%l");
        if (token_in(token, ";")) follows_format = false;
        if (!str_equal(token->text, name->text)) continue;
        if (follows_format || (token_in(token - 1, "&") && token_in(token - 2, "( ,"))) return true;
    }
    return false;
}

static void narrow_declaration(struct finder *finder, const struct token *first)
{
    enum { MAX_MUTANTS = 20000 }; /* far more than are kept; each costs a pass over the source */
    if (!token_in(first - 1, "; { }") || finder->mutants.count > MAX_MUTANTS) return;
    struct stretch rest = {first, all_code(finder->tokens).end};
    struct stretch type = wide_type_at(first, rest.end, "long int64_t " WIDE_ALIASES);
    if (type.first == type.end || type.end->kind != TOKEN_NAME) return;
    if (is_used_as_wide(finder, type.end)) return;
    finder_add(finder, MUTATION_NARROW, SWITCH_NONE, type,
               (struct edit){stretch_span(type), "int"});
}

/* An infinity gets the size of an int's, and a length is halved. A modulus stays. */
static void lessen_constant(struct finder *finder, const struct token *number, bool may_be_length)
{
    if (number->kind != TOKEN_NUMBER) return;
    const char *digits = str_replace(finder->arena, number->text, "'", "");
    double value = strtod(str_replace(finder->arena, digits, "_", ""), NULL);
    const char *smaller = NULL;
    if (value >= 1e15) smaller = "1000000000";
    if (may_be_length && value >= 100 && value <= 1e8)
        smaller = str_format(finder->arena, "%d", (int)value / 2);
    if (smaller)
        finder_add(finder, MUTATION_CONSTANT, SWITCH_NONE, (struct stretch){number, number + 1},
                   edit_token(number, smaller));
}

static bool is_capitalised(const struct token *name)
{
    return name->kind == TOKEN_NAME && !strpbrk(name->text, "abcdefghijklmnopqrstuvwxyz");
}

/* As in `a[200005]`, `const int n = 200005` and `MAX_N = 200005`. */
static bool may_be_length(const struct token *number)
{
    if (token_in(number - 1, "["))
        return number[-2].kind == TOKEN_NAME || token_in(number - 2, "]");
    if (!token_in(number - 1, "=") || number[-2].kind != TOKEN_NAME) return false;
    if (is_capitalised(number - 2)) return true;
    return number[-3].kind == TOKEN_NAME && token_in(number - 4, "const constexpr");
}

void declarations_search(struct finder *finder)
{
    if (!finder_is_python(finder)) {
        add_all_narrowed(finder, &integers);
        add_all_narrowed(finder, &reals);
    }
    LIST_EACH (macro, finder->tokens->macros)
        if (macro->tokens.count == 2) lessen_constant(finder, body_of(macro).first, true);
    struct stretch code = all_code(finder->tokens);
    for (const struct token *at = code.first; at < code.end; at++) {
        if (at->kind == TOKEN_NUMBER) lessen_constant(finder, at, may_be_length(at));
        if (!finder_is_python(finder)) narrow_declaration(finder, at);
    }
}
