/* Steps through tokens, and looks up names. */
#include "input/spec/parser.h"

#include <ctype.h>
#include <string.h>

bool parser_accept(struct parser *parser, const char *text)
{
    if (!token_is(parser->token, text)) return false;
    parser->token++;
    return true;
}

bool parser_expect(struct parser *parser, const char *text, const char *way_out)
{
    if (parser_accept(parser, text)) return true;
    return FAIL_AT(parser->error, parser->token->place, way_out, "expected \"%s\"", text);
}

struct place parser_place_since(const struct parser *parser, const struct token *first)
{
    struct place place = first->place;
    if (parser->token > first) place.end = parser->token[-1].place.end;
    return place;
}

int parser_find_variable(const struct parser *parser, const char *name)
{
    for (int i = 0; i < (int)parser->spec->variables.count; i++)
        if (str_equal(parser_variable(parser, i)->name, name)) return i;
    return NO_VARIABLE;
}

static void refuse_name(struct parser *parser, const struct token *token)
{
    struct strings names = {0};
    LIST_EACH (variable, parser->spec->variables)
        if (*variable->name) strings_push(parser->arena, &names, variable->name);
    const char *way_out = "Put it in a line of the layout first.";
    if (names.count)
        way_out = str_format(parser->arena, "The names so far are %s.",
                             str_join(parser->arena, names, ", "));
    if (token->kind == TOKEN_NAME)
        place_error(parser->error, token->place, way_out, "the layout has no \"%s\"", token->text);
    else
        place_error(parser->error, token->place, way_out, "expected a name");
}

/* What a[i][j] holds in its brackets. */
static const char *read_indices(struct parser *parser)
{
    struct text indices = {.arena = parser->arena};
    while (parser_accept(parser, "[")) {
        if (indices.length) text_add(&indices, ",");
        for (; parser->token->kind != TOKEN_END && !parser_accept(parser, "]"); parser->token++)
            text_add(&indices, parser->token->text);
    }
    return text_string(&indices);
}

/* a_i is "ai" when it is copied from a web page. */
static int find_by_flat_subscript(struct parser *parser, const char *name, const char **subscript)
{
    struct strings endings = STRINGS("i", "j", "ij");
    LIST_EACH (ending, endings) {
        if (!str_ends_with(name, *ending) || str_equal(name, *ending)) continue;
        const char *stem = str_copy_bytes(parser->arena, name, strlen(name) - strlen(*ending));
        int variable = parser_find_variable(parser, stem);
        if (variable == NO_VARIABLE || !variable_run_length(parser_variable(parser, variable)))
            continue;
        *subscript = *ending;
        return variable;
    }
    return NO_VARIABLE;
}

int parser_read_variable(struct parser *parser)
{
    const struct token *token = parser->token;
    const char *name = str_join(parser->arena, str_split(parser->arena, token->text, "{ }"), "");
    int variable = parser_find_variable(parser, name);
    const char *underscore = strrchr(name, '_');
    const char *subscript = "";
    if (variable == NO_VARIABLE && underscore) {
        const char *stem = str_copy_bytes(parser->arena, name, (size_t)(underscore - name));
        variable = parser_find_variable(parser, stem);
        subscript = underscore + 1;
    }
    /* The statement's x_1 is the layout's x1. */
    if (variable == NO_VARIABLE && underscore && isdigit((unsigned char)underscore[1])) {
        variable = parser_find_variable(parser, str_replace(parser->arena, name, "_", ""));
        subscript = "";
    }
    if (variable == NO_VARIABLE) variable = find_by_flat_subscript(parser, name, &subscript);
    if (token->kind != TOKEN_NAME || variable == NO_VARIABLE) {
        refuse_name(parser, token);
        return NO_VARIABLE;
    }
    parser->token++;
    if (!*subscript) subscript = read_indices(parser);
    if (str_equal(subscript, "ij")) subscript = "i,j";
    LIST_PUSH(parser->arena, &parser->mentions, (struct mention){variable, subscript});
    return variable;
}

const char *parser_unquote(struct parser *parser, const struct token *token)
{
    struct text word = {.arena = parser->arena};
    for (const char *next = token->text; *next; next++) {
        if (*next == '\\' && next[1]) next++;
        text_add_bytes(&word, next, 1);
    }
    return text_string(&word);
}

bool parser_add_rule(struct parser *parser, struct rule rule)
{
    if (parser->spec->rules.count >= SPEC_MAX_RULES)
        return FAIL_AT(parser->error, rule.place, "Leave out those that others imply.",
                       "a description has at most %d comparisons", SPEC_MAX_RULES);
    LIST_PUSH(parser->arena, &parser->spec->rules, rule);
    return true;
}
