/* Takes one logical line at a time, which needs no regard for indentation. */
#include "mutate/python_statements.h"

#include "mutate/expressions.h"

static bool declares(const struct token *first)
{
    return first->kind == TOKEN_STRING ||
           token_in(first, "import from global nonlocal assert pass del @ ...");
}

static void search_simple_statements(struct finder *finder, struct stretch rest)
{
    if (rest.first >= rest.end) return;
    if (!declares(rest.first))
        finder_add(finder, MUTATION_TRAP, SWITCH_TRAP, (struct stretch){rest.first, rest.first + 1},
                   (struct edit){{rest.first->start, rest.first->start}, ""});
    while (rest.first < rest.end) {
        struct stretch statement = {rest.first, finder_seek(finder, rest, ";")};
        if (!declares(statement.first)) expressions_search(finder, statement);
        rest.first = statement.end + 1;
    }
}

static void search_header(struct finder *finder, struct stretch header)
{
    struct stretch rest = {header.first + 1, header.end};
    if (token_in(header.first, "if elif")) expressions_search_branch(finder, rest);
    if (token_in(header.first, "while")) expressions_search(finder, rest);
    if (!token_in(header.first, "for")) return;
    rest.first = finder_seek(finder, rest, "in") + 1;
    expressions_search(finder, rest);
}

static void search_line(struct finder *finder, struct stretch line)
{
    bool is_compound = token_in(line.end - 1, ":") ||
                       token_in(line.first, "if elif else for while try except finally with def "
                                            "class async");
    if (is_compound) {
        const struct token *colon = finder_seek(finder, line, ":");
        search_header(finder, (struct stretch){line.first, colon});
        search_simple_statements(finder, (struct stretch){colon + 1, line.end});
        return;
    }
    search_simple_statements(finder, line);
    if (!declares(line.first) && finder_seek(finder, line, ";") == line.end)
        finder_add_dropped(finder, line);
}

void python_statements_search(struct finder *finder)
{
    struct stretch line = {finder->tokens->items, finder->tokens->items};
    LIST_EACH (token, *finder->tokens) {
        if (token->kind != TOKEN_END) continue;
        line.end = token;
        if (line.first < line.end) search_line(finder, line);
        line.first = token + 1;
    }
}
