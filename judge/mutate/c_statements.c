/* Walks the statements of each function. It knows no types and expands no macro, so it goes by
 * their looks; the compiler weeds out the mutants of what it misread. */
#include "mutate/c_statements.h"

#include "mutate/expressions.h"

static const struct token *search_statement(struct finder *finder, struct stretch rest,
                                            enum switch_form trap);

static void search_block(struct finder *finder, const struct token *brace)
{
    struct stretch rest = finder_inside(finder, brace);
    while (rest.first < rest.end) rest.first = search_statement(finder, rest, SWITCH_TRAP);
}

/* Whether the function that the brace opens may be run by the compiler. */
static bool is_constant_function(const struct token *brace)
{
    for (const struct token *at = brace - 1; at->kind != TOKEN_END && !token_in(at, "; { }"); at--)
        if (token_in(at, "constexpr consteval")) return true;
    return false;
}

static bool opens_function(const struct token *brace)
{
    const struct token *at = brace - 1;
    while (at->kind != TOKEN_END && !token_in(at, "; { } ) = struct class union enum namespace"))
        at--;
    return token_in(at, ")") && (at + 1 == brace || token_in(at + 1, "const noexcept override ->"));
}

/* For what holds functions, but no statements of its own. */
static void search_definitions(struct finder *finder, struct stretch stretch)
{
    for (const struct token *at = stretch.first; at < stretch.end; at++) {
        if (!token_in(at, "{") || !opens_function(at)) continue;
        if (!is_constant_function(at)) search_block(finder, at);
        at = finder_partner(finder, at);
    }
}

static bool is_declaration(const struct finder *finder, struct stretch statement)
{
    const struct token *at = statement.first;
    if (token_names_type(at)) return true;
    if (at->kind != TOKEN_NAME || token_in(at, "return goto throw delete new")) return false;
    for (at++; at < statement.end;) {
        if (token_in(at, "::"))
            at += 2;
        else if (token_in(at, "<") && finder_partner(finder, at) != at)
            at = finder_next(finder, at);
        else
            break;
    }
    while (at < statement.end && token_in(at, "* &")) at++;
    return at < statement.end && at->kind == TOKEN_NAME && !token_in(at, "and or");
}

/* The lengths of arrays are left alone, since they may have to be constant. */
static void search_declaration(struct finder *finder, struct stretch rest)
{
    while (rest.first < rest.end) {
        struct stretch part = {rest.first, finder_seek(finder, rest, ",")};
        const struct token *start = finder_seek(finder, part, "= ( {");
        if (start < part.end && token_in(start, "="))
            expressions_search(finder, (struct stretch){start + 1, part.end});
        else
            expressions_search_brackets(finder, (struct stretch){start, part.end});
        rest.first = part.end + 1;
    }
}

static const struct macro *find_macro(const struct finder *finder, const struct token *name)
{
    LIST_EACH (macro, finder->tokens->macros)
        if (str_equal(macro->tokens.items[0].text, name->text)) return macro;
    return NULL;
}

/* As `rep(i, n)` does, and `each(x, list)` does not. */
static bool counts_to_last_argument(const struct finder *finder, const struct token *name)
{
    const struct macro *macro = find_macro(finder, name);
    if (!macro) return false;
    struct stretch text = {macro->tokens.items, macro->tokens.items + macro->tokens.count};
    if (stretch_holds(text, "begin size")) return false;
    return stretch_holds(text, "< <= >= > FOR REP rep");
}

static void search_simple(struct finder *finder, struct stretch statement)
{
    const struct token *first = statement.first;
    if (token_in(first, "static constexpr typedef using static_assert _Static_assert enum assert "
                        "extern asm __asm__ cerr"))
        return;
    bool defines_type = token_in(first, "struct class union") && token_in(first + 2, "{ :");
    if (defines_type) {
        search_definitions(finder, statement);
    } else if (is_declaration(finder, statement)) {
        search_declaration(finder, statement);
    } else {
        expressions_search(finder, statement);
        /* A macro may declare something. */
        if (!find_macro(finder, first) && token_in(statement.end, ";"))
            finder_add_dropped(finder, (struct stretch){first, statement.end + 1});
    }
}

static void search_for_header(struct finder *finder, struct stretch header)
{
    struct stretch start = {header.first, finder_seek(finder, header, ";")};
    if (start.end == header.end) return;
    struct stretch test = {start.end + 1, header.end};
    test.end = finder_seek(finder, test, ";");
    const struct token *equals = finder_seek(finder, start, "=");
    struct stretch value = {equals + 1, start.end};
    if (equals < start.end) search_declaration(finder, start);
    expressions_search(finder, test);

    if (value.first + 1 == value.end && token_in(value.first, "0 1 2")) {
        const char *later = str_format(finder->arena, "%c", *value.first->text + 1);
        finder_add(finder, MUTATION_OFF_BY_ONE, SWITCH_VALUE, value,
                   edit_token(value.first, later));
    }
    const struct token *less = finder_seek(finder, test, "<");
    if (less < test.end && finder_seek(finder, test, "&& || and or , ? == != & | ^") == test.end)
        finder_add_one_less(finder, (struct stretch){less + 1, test.end});
}

/* As `rep(i, n) total += i;` is. */
static bool is_macro_loop(const struct finder *finder, const struct token *name)
{
    if (name->kind != TOKEN_NAME || token_in(name, "return throw") || token_names_type(name))
        return false;
    if (!token_in(name + 1, "(")) return false;
    const struct token *body = finder_next(finder, name + 1);
    return token_in(body, "{") || (body->kind == TOKEN_NAME && !token_in(body, "and or"));
}

static void search_header(struct finder *finder, const struct token *word)
{
    struct stretch header = finder_inside(finder, word + 1);
    if (token_in(word, "for")) {
        search_for_header(finder, header);
    } else if (token_in(word, "if")) {
        expressions_search_branch(finder, header);
    } else if (!token_in(word, "catch")) {
        expressions_search(finder, header);
        struct stretch bound = finder_last_argument(finder, header);
        if (counts_to_last_argument(finder, word) && bound.first > header.first)
            finder_add_one_less(finder, bound);
    }
}

static const struct token *search_body(struct finder *finder, const struct token *first,
                                       const struct token *end)
{
    return search_statement(finder, (struct stretch){first, end}, SWITCH_LONE_TRAP);
}

/* For `if`, loops and the like. NULL if the statement is none of them. */
static const struct token *search_compound(struct finder *finder, struct stretch rest)
{
    const struct token *word = rest.first;
    if (token_in(word, "try")) return search_body(finder, word + 1, rest.end);
    if (token_in(word, "do")) {
        const struct token *tail = search_body(finder, word + 1, rest.end);
        return tail < rest.end
                   ? search_statement(finder, (struct stretch){tail, rest.end}, SWITCH_NONE)
                   : tail;
    }
    bool is_constant = token_in(word, "if") && token_in(word + 1, "constexpr");
    const struct token *bracket = word + 1 + is_constant;
    bool has_header = token_in(word, "if for while switch catch") && token_in(bracket, "(");
    if (!has_header && !is_macro_loop(finder, word)) return NULL;

    if (!is_constant) search_header(finder, word);
    const struct token *next = search_body(finder, finder_next(finder, bracket), rest.end);
    if (token_in(word, "if") && next < rest.end && token_in(next, "else"))
        return search_body(finder, next + 1, rest.end);
    return next;
}

static const struct token *search_unlabelled(struct finder *finder, struct stretch rest,
                                             enum switch_form trap)
{
    const struct token *first = rest.first;
    if (token_in(first, "{")) {
        search_block(finder, first);
        return finder_next(finder, first);
    }
    /* Nothing may come between these and what they belong to. */
    bool is_attached = token_in(first, "catch else ;") || first->follows_directive;
    if (trap != SWITCH_NONE && !is_attached)
        finder_add(finder, MUTATION_TRAP, trap, (struct stretch){first, first + 1},
                   (struct edit){{first->start, first->start}, ""});
    if (first->kind == TOKEN_NAME && token_in(first + 1, "for if while") && !token_in(first, "do"))
        rest.first++; /* a macro that stands for a pragma or an attribute */

    const struct token *next = search_compound(finder, rest);
    if (next) return next;
    rest.end = finder_seek(finder, rest, ";");
    if (rest.first < rest.end) search_simple(finder, rest);
    return token_in(rest.end, ";") ? rest.end + 1 : rest.end;
}

/* Searches the first statement of `rest`, and returns what follows it. */
static const struct token *search_statement(struct finder *finder, struct stretch rest,
                                            enum switch_form trap)
{
    if (rest.first >= rest.end || finder->depth >= FINDER_MAX_DEPTH) return rest.end;
    bool is_label = rest.first->kind == TOKEN_NAME && token_in(rest.first + 1, ":");
    if (is_label || token_in(rest.first, "case")) {
        const struct token *colon = finder_seek(finder, rest, ":");
        return colon < rest.end ? colon + 1 : rest.end;
    }
    finder->depth++;
    const struct token *next = search_unlabelled(finder, rest, trap);
    finder->depth--;
    return next;
}

void c_statements_search(struct finder *finder)
{
    const struct tokens *tokens = finder->tokens;
    finder->search_block = search_block;
    search_definitions(finder,
                       (struct stretch){tokens->items + 1, tokens->items + tokens->count - 1});
}
