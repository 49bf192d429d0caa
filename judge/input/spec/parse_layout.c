/* Lines of names, repeats and choices, in blocks by their indentation. */
#include "input/spec/parse_layout.h"

#include "input/spec/parse_expr.h"

#include <string.h>

struct layout_parser {
    struct parser *parser;
    struct layout_lines lines;
    size_t next_line;
    const struct node *scope;
    int depth;
    int first_shared; /* the first variable of the choice being read, or NO_VARIABLE */
};

static const char line_example[] =
    "A line of the layout is as n m, a[n] or repeat m: u v. A constraint is as 1 <= n <= 100.";

static struct node *add_node(struct layout_parser *layout, struct nodes *nodes, enum node_kind kind)
{
    struct node *node = NEW(layout->parser->arena, struct node);
    *node =
        (struct node){.kind = kind, .place = layout->parser->token->place, .scope = layout->scope};
    LIST_PUSH(layout->parser->arena, nodes, node);
    return node;
}

/* u_i declares u, and x_1 declares itself. */
static const char *declared_name(struct arena *arena, const char *written)
{
    char *name = str_copy(arena, str_join(arena, str_split(arena, written, "{ }"), ""));
    char *underscore = strrchr(name, '_');
    if (underscore && !underscore[1 + strspn(underscore + 1, "ij,")]) *underscore = '\0';
    return name;
}

static bool is_reserved(const char *name)
{
    return strings_contain(STRINGS("repeat", "until", "in", "and", "min", "max", "sum"), name);
}

/* Returns NO_VARIABLE on failure. The alternatives of a choice may share a name. */
static int declare(struct layout_parser *layout, struct variable variable)
{
    struct parser *parser = layout->parser;
    int known = *variable.name ? parser_find_variable(parser, variable.name) : NO_VARIABLE;
    variable.is_in_choice = layout->first_shared != NO_VARIABLE;
    bool is_shared = variable.is_in_choice && known >= layout->first_shared;
    if (is_shared && expr_equal(parser_variable(parser, known)->length, variable.length))
        return known;
    if (known != NO_VARIABLE || is_reserved(variable.name)) {
        place_error(parser->error, variable.place, "Give this one another name.",
                    "the name \"%s\" is taken", variable.name);
        return NO_VARIABLE;
    }
    if (parser->spec->variables.count == SPEC_MAX_NAMES) {
        place_error(parser->error, variable.place, "Use an array, as a[300].",
                    "a description has at most %d names", SPEC_MAX_NAMES);
        return NO_VARIABLE;
    }
    variable.range = (struct range){-WIDE_HUGE, WIDE_HUGE};
    variable.scale = 1;
    variable.scope = layout->scope;
    LIST_PUSH(parser->arena, &parser->spec->variables, variable);
    return (int)parser->spec->variables.count - 1;
}

/* Whether each name in it has one value at this point of the layout. */
static bool is_in_reach(const struct layout_parser *layout, const struct expr *expr)
{
    if (!expr) return true;
    if (expr->kind != EXPR_NAME)
        return is_in_reach(layout, expr->left) && is_in_reach(layout, expr->right);
    const struct variable *variable = parser_variable(layout->parser, expr->variable);
    if (variable->length) return false;
    if (variable->is_in_choice)
        return layout->first_shared != NO_VARIABLE && expr->variable >= layout->first_shared;
    for (const struct node *scope = layout->scope; scope; scope = scope->scope) {
        if (scope == variable->scope) return true;
        if (variable->is_unwritten && expr_is_variable(scope->count, expr->variable)) return false;
    }
    return !variable->scope;
}

/* "until" or "NAME until", whose name stands for the number of rounds or values. */
static const struct expr *parse_unwritten_count(struct layout_parser *layout)
{
    struct parser *parser = layout->parser;
    struct variable count = {.name = "", .place = parser->token->place, .is_unwritten = true};
    if (!token_is(parser->token, "until")) count.name = parser->token++->text;
    parser->token++;
    int variable = declare(layout, count);
    return variable == NO_VARIABLE ? NULL : expr_name(parser->arena, variable);
}

/* `closing` is NULL for an array, which only the end of its line can close. */
static const struct expr *parse_count(struct layout_parser *layout, struct strings *closing)
{
    struct parser *parser = layout->parser;
    const struct token *first = parser->token;
    if (token_is(first, "until") || (first->kind == TOKEN_NAME && token_is(first + 1, "until"))) {
        const struct expr *count = parse_unwritten_count(layout);
        if (!count) return NULL;
        if (closing && parser->token->kind == TOKEN_QUOTED)
            *closing = str_split(parser->arena, parser_unquote(parser, parser->token++), " ");
        else if (!parser_expect(parser, "end", "Write until end, or repeat until \"0 0\"."))
            return NULL;
        return count;
    }
    const struct expr *count = parse_expr(parser);
    if (!count || is_in_reach(layout, count)) return count;
    place_error(parser->error, first->place, "Count by a single value that is read before it.",
                "this has no one value here");
    return NULL;
}

static bool has_item(const struct node *line, int variable)
{
    LIST_EACH (item, line->items)
        if (item->variable == variable) return true;
    return false;
}

static bool parse_item(struct layout_parser *layout, struct node *line)
{
    struct parser *parser = layout->parser;
    const struct token *token = parser->token;
    if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_QUOTED) {
        struct strings words = str_split(parser->arena, parser_unquote(parser, token), " \t");
        LIST_EACH (word, words)
            LIST_PUSH(parser->arena, &line->items, (struct item){NO_VARIABLE, *word});
        parser->token++;
        return true;
    }
    if (token_is(token, "..."))
        return FAIL_AT(parser->error, token->place,
                       "Write a_1 ... a_n as a[n], and m lines of u v as repeat m: u v.",
                       "the layout takes no dots");
    if (token->kind != TOKEN_NAME)
        return FAIL_AT(parser->error, token->place, line_example, "expected a name");
    parser->token++;
    struct variable variable = {.name = declared_name(parser->arena, token->text),
                                .place = token->place};
    if (parser_accept(parser, "[")) {
        variable.length = parse_count(layout, NULL);
        if (!variable.length || !parser_expect(parser, "]", line_example)) return false;
    }
    if (token_is(parser->token, "["))
        return FAIL_AT(parser->error, parser->token->place, "Write a matrix as repeat n: a[m].",
                       "an array is one line");
    int index = declare(layout, variable);
    if (index == NO_VARIABLE) return false;
    if (has_item(line, index))
        return FAIL_AT(parser->error, token->place, "Give this one another name.",
                       "the name \"%s\" is taken", variable.name);
    LIST_PUSH(parser->arena, &line->items, (struct item){.variable = index});
    return true;
}

static bool parse_items(struct layout_parser *layout, struct nodes *nodes)
{
    struct parser *parser = layout->parser;
    struct node *line = add_node(layout, nodes, NODE_LINE);
    do {
        if (!parse_item(layout, line)) return false;
    } while (parser->token->kind != TOKEN_END && !token_is(parser->token, "|"));
    bool may_be_blank = layout->first_shared == NO_VARIABLE;
    if (line->items.count || may_be_blank) return true;
    return FAIL_AT(parser->error, line->place, line_example, "an alternative cannot be empty");
}

static bool parse_alternatives(struct layout_parser *layout, struct nodes *nodes)
{
    do {
        if (!parse_items(layout, nodes)) return false;
    } while (parser_accept(layout->parser, "|"));
    return true;
}

static bool has_alternatives(const struct token *token)
{
    int brackets = 0;
    for (; token->kind != TOKEN_END; token++) {
        brackets += token_is(token, "[") - token_is(token, "]");
        if (!brackets && token_is(token, "|")) return true;
    }
    return false;
}

static int indent_of(const struct token *line)
{
    return (int)strspn(line->place.line, " \t");
}

static bool parse_statement(struct layout_parser *layout, struct nodes *nodes);

/* The lines that follow, as long as they are indented by more than `outer`. */
static bool parse_block(struct layout_parser *layout, struct nodes *nodes, int outer)
{
    struct parser *parser = layout->parser;
    int indent = -1;
    while (layout->next_line < layout->lines.count) {
        const struct token *line = layout->lines.items[layout->next_line];
        if (indent_of(line) <= outer) break;
        if (indent >= 0 && indent_of(line) != indent)
            return FAIL_AT(parser->error, line->place, "Indent the lines of a block alike.",
                           "this line is not in line with the one before it");
        indent = indent_of(line);
        layout->next_line++;
        parser->token = line;
        bool is_choice = layout->first_shared != NO_VARIABLE;
        if (!(is_choice ? parse_alternatives : parse_statement)(layout, nodes)) return false;
    }
    if (nodes->count) return true;
    return FAIL_AT(parser->error, parser->token->place, "Indent the lines that belong to it.",
                   "nothing follows this");
}

static bool parse_repeat(struct layout_parser *layout, struct nodes *nodes)
{
    struct parser *parser = layout->parser;
    struct node *repeat = add_node(layout, nodes, NODE_REPEAT);
    if (layout->depth == SPEC_MAX_DEPTH)
        return FAIL_AT(parser->error, repeat->place, "Describe the inner part as an array.",
                       "repeats go at most %d deep", SPEC_MAX_DEPTH);
    parser->token++;
    repeat->count = parse_count(layout, &repeat->closing);
    if (!repeat->count || !parser_expect(parser, ":", line_example)) return false;

    repeat->first_variable = (int)parser->spec->variables.count;
    layout->scope = repeat;
    layout->depth++;
    bool is_read = parser->token->kind == TOKEN_END
                       ? parse_block(layout, &repeat->children, indent_of(parser->token))
                       : parse_statement(layout, &repeat->children);
    layout->depth--;
    layout->scope = repeat->scope;
    repeat->end_variable = (int)parser->spec->variables.count;
    return is_read;
}

static bool parse_statement(struct layout_parser *layout, struct nodes *nodes)
{
    struct parser *parser = layout->parser;
    if (token_is(parser->token, "repeat")) return parse_repeat(layout, nodes);
    bool has_heading = token_is(parser->token, "one") && token_is(parser->token + 1, "of");
    if (!has_heading && !has_alternatives(parser->token)) return parse_items(layout, nodes);

    struct node *choice = add_node(layout, nodes, NODE_CHOICE);
    if (has_heading) parser->token += 2;
    if (has_heading && !parser_expect(parser, ":", line_example)) return false;
    layout->first_shared = (int)parser->spec->variables.count;
    bool is_read = parser->token->kind == TOKEN_END
                       ? parse_block(layout, &choice->children, indent_of(parser->token))
                       : parse_alternatives(layout, &choice->children);
    layout->first_shared = NO_VARIABLE;
    return is_read;
}

bool parse_layout(struct parser *parser, struct layout_lines lines)
{
    struct layout_parser layout = {.parser = parser, .lines = lines, .first_shared = NO_VARIABLE};
    return parse_block(&layout, &parser->spec->layout, -1);
}
