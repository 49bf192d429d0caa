/* A table of the properties, and a reader for the arguments of each. */
#include "input/spec/parse_property.h"

#include "input/spec/parse_expr.h"

#include <string.h>

struct call {
    const struct property *property;
    const struct token *first;
    LIST(int) variables;
};

struct property {
    const char *name, *example;
    bool (*parse)(struct parser *parser, struct call *call); /* from after the opening bracket */
    int order, remainder;
    bool is_strict;
};

static bool expect(struct parser *parser, const struct call *call, const char *sign)
{
    const char *way_out = str_format(parser->arena, "Write it as %s.", call->property->example);
    return parser_expect(parser, sign, way_out);
}

/* At most `most` names, and then the sign. */
static bool parse_names(struct parser *parser, struct call *call, size_t most, const char *sign)
{
    do {
        int variable = parser_read_variable(parser);
        if (variable == NO_VARIABLE) return false;
        LIST_PUSH(parser->arena, &call->variables, variable);
    } while (call->variables.count < most && parser_accept(parser, ","));
    return expect(parser, call, sign);
}

/* NULL on failure. */
static struct variable *parse_one_name(struct parser *parser, struct call *call, const char *sign)
{
    if (!parse_names(parser, call, 1, sign)) return NULL;
    return parser_variable(parser, call->variables.items[0]);
}

static bool parse_first_index(struct parser *parser, int *first)
{
    wide value = *first;
    if (parser_accept(parser, "from") && !parse_constant(parser, (struct range){0, 1}, &value))
        return false;
    *first = (int)value;
    return true;
}

static void set_alphabet(struct parser *parser, struct variable *variable, const bool *letters)
{
    struct text alphabet = {.arena = parser->arena};
    for (int letter = 0; letter < SPEC_LETTERS; letter++) {
        bool was_allowed = !variable->alphabet || variable->in_alphabet[letter];
        variable->in_alphabet[letter] = was_allowed && letters[letter];
        if (variable->in_alphabet[letter]) text_printf(&alphabet, "%c", letter);
    }
    variable->kind = VARIABLE_STRING;
    variable->alphabet = text_string(&alphabet);
}

static bool parse_order(struct parser *parser, struct call *call)
{
    struct variable *variable = parse_one_name(parser, call, ")");
    if (!variable) return false;
    if (variable->order == -call->property->order)
        return FAIL_AT(parser->error, call->first->place, "Keep one of the two orders.",
                       "%s is in the opposite order already", variable->name);
    variable->order = call->property->order;
    variable->is_strictly_ordered |= call->property->is_strict;
    return true;
}

static bool have_same_run(const struct variable *a, const struct variable *b)
{
    return variable_run_length(a) && a->scope == b->scope && expr_equal(a->length, b->length);
}

bool property_set_distinct(struct parser *parser, const int *variables, size_t count,
                           struct place place)
{
    struct distinct *distinct = NEW(parser->arena, struct distinct);
    distinct->place = place;
    struct variable *last = parser_variable(parser, variables[0]);
    for (size_t i = 0; i < count; i++) {
        struct variable *variable = parser_variable(parser, variables[i]);
        if (!have_same_run(variable, last))
            return FAIL_AT(parser->error, place, "For two single values, write a != b.",
                           "distinct takes an array, or names in the same repeat");
        if (variable > last) last = variable;
        variable->keeps_run |= variable->length && count > 1;
        LIST_PUSH(parser->arena, &distinct->variables, variables[i]);
    }
    if (last->distinct && last->distinct->variables.count > 1 && count > 1)
        return FAIL_AT(parser->error, place, "Keep one of them.",
                       "%s ends another distinct tuple already", last->name);
    if (!last->distinct || count == 1) last->distinct = distinct;
    return true;
}

static bool parse_distinct(struct parser *parser, struct call *call)
{
    if (!parse_names(parser, call, SPEC_MAX_NAMES, ")")) return false;
    return property_set_distinct(parser, call->variables.items, call->variables.count,
                                 parser_place_since(parser, call->first));
}

/* first <= variable <= count - 1 + first */
static bool bound_indices(struct parser *parser, int variable, int first, const struct expr *count,
                          struct place place)
{
    const struct expr *name = expr_name(parser->arena, variable);
    struct rule lower = {
        .left = expr_number(parser->arena, first, 1), .right = name, .place = place};
    struct rule upper = {.left = name, .right = count, .gap = first < 1, .place = place};
    return parser_add_rule(parser, lower) && parser_add_rule(parser, upper);
}

static bool parse_permutation(struct parser *parser, struct call *call)
{
    struct variable *variable = parse_one_name(parser, call, ")");
    if (!variable) return false;
    variable->is_permutation = true;
    variable->permutation_first = 1;
    if (!parse_first_index(parser, &variable->permutation_first)) return false;
    struct place place = parser_place_since(parser, call->first);
    if (!property_set_distinct(parser, call->variables.items, 1, place)) return false;
    return bound_indices(parser, call->variables.items[0], variable->permutation_first,
                         variable_run_length(variable), place);
}

static bool parse_graph_words(struct parser *parser, struct graph *graph)
{
    const struct {
        const char *word;
        bool *flag;
    } words[] = {
        {"simple", &graph->is_simple},       {"loopless", &graph->is_loopless},
        {"connected", &graph->is_connected}, {"directed", &graph->is_directed},
        {"acyclic", &graph->is_acyclic},     {"bipartite", &graph->is_bipartite},
    };
    while (parser->token->kind == TOKEN_NAME && !token_is(parser->token, "and")) {
        const struct token *word = parser->token;
        if (!parse_first_index(parser, &graph->first_vertex)) return false;
        for (size_t i = 0; i < COUNT_OF(words); i++)
            if (parser_accept(parser, words[i].word)) *words[i].flag = true;
        if (parser->token == word)
            return FAIL_AT(
                parser->error, word->place,
                "Use simple, loopless, connected, directed, acyclic, bipartite or from 0.",
                "a graph cannot be \"%s\"", word->text);
    }
    graph->is_connected |= graph->is_tree;
    graph->is_acyclic |= graph->is_tree;
    graph->is_loopless |= graph->is_simple || graph->is_acyclic || graph->is_bipartite;
    return true;
}

static bool attach_graph(struct parser *parser, const struct call *call, struct graph *graph)
{
    const struct variable *start = parser_variable(parser, graph->start);
    graph->has_root_mark =
        graph->end == NO_VARIABLE && expr_equal(variable_run_length(start), graph->vertices);
    LIST_EACH (index, call->variables) {
        struct variable *variable = parser_variable(parser, *index);
        bool is_known_before = expr_last_variable(graph->vertices) < *index;
        if (!have_same_run(variable, start) || variable->graph || !is_known_before)
            return FAIL_AT(parser->error, graph->place,
                           "Name the number of vertices, and then the two columns of one repeat.",
                           "%s cannot hold these edges", variable->name);
        variable->graph = graph;
        if (graph->has_root_mark) continue;
        if (!bound_indices(parser, *index, graph->first_vertex, graph->vertices, graph->place))
            return false;
    }
    return true;
}

static bool parse_graph(struct parser *parser, struct call *call)
{
    struct graph *graph = NEW(parser->arena, struct graph);
    *graph = (struct graph){.is_tree = token_is(call->first, "tree"), .first_vertex = 1};
    graph->vertices = parse_listed_expr(parser);
    if (!graph->vertices || !expect(parser, call, ",")) return false;
    if (!parse_names(parser, call, 2, ")") || !parse_graph_words(parser, graph)) return false;
    graph->place = parser_place_since(parser, call->first);
    graph->start = call->variables.items[0];
    graph->end = call->variables.count > 1 ? call->variables.items[1] : NO_VARIABLE;
    if (graph->end == NO_VARIABLE && !graph->is_tree)
        return FAIL_AT(parser->error, graph->place, "Write it as graph(n, u, v).",
                       "an edge has two ends");
    return attach_graph(parser, call, graph);
}

static bool parse_real(struct parser *parser, struct call *call)
{
    struct variable *variable = parse_one_name(parser, call, ",");
    wide decimals;
    if (!variable || !parse_constant(parser, (struct range){0, SPEC_MAX_DECIMALS}, &decimals))
        return false;
    variable->decimals = (int)decimals;
    variable->scale = wide_power_of_ten(variable->decimals);
    return expect(parser, call, ")");
}

static bool add_parity(struct parser *parser, const struct call *call, const struct expr *expr)
{
    struct rule rule = {.relation = RELATION_EQUAL,
                        .place = parser_place_since(parser, call->first)};
    rule.left = expr_new(parser->arena, EXPR_REMAINDER, expr, expr_number(parser->arena, 2, 1));
    rule.right = expr_number(parser->arena, call->property->remainder, 1);
    return parser_add_rule(parser, rule);
}

static bool parse_parity(struct parser *parser, struct call *call)
{
    const struct expr *expr = parse_expr(parser);
    return expr && expect(parser, call, ")") && add_parity(parser, call, expr);
}

static bool parse_brackets(struct parser *parser, struct call *call)
{
    struct variable *variable = parse_one_name(parser, call, ")");
    if (!variable) return false;
    variable->is_brackets = true;
    set_alphabet(parser, variable, (bool[SPEC_LETTERS]){['('] = true, [')'] = true});
    const struct expr *name = expr_name(parser->arena, call->variables.items[0]);
    return add_parity(parser, call, expr_new(parser->arena, EXPR_ABSOLUTE, name, NULL));
}

static bool parse_mirrored(struct parser *parser, struct call *call)
{
    struct variable *variable = parse_one_name(parser, call, ")");
    if (!variable) return false;
    variable->is_palindrome |= token_is(call->first, "palindrome");
    variable->is_symmetric |= token_is(call->first, "symmetric");
    return true;
}

static bool parse_letter_count(struct parser *parser, struct call *call)
{
    struct variable *variable = parse_one_name(parser, call, ",");
    if (!variable) return false;
    const char *letter = parser_unquote(parser, parser->token);
    if (parser->token->kind != TOKEN_QUOTED || strlen(letter) != 1)
        return FAIL_AT(parser->error, parser->token->place, "Write it as count(g, \"S\") = 1.",
                       "expected one letter in quotes");
    parser->token++;
    if (!expect(parser, call, ")")) return false;
    bool is_at_most = parser_accept(parser, "<=");
    bool is_at_least = !is_at_most && parser_accept(parser, ">=");
    if (!is_at_most && !is_at_least && !expect(parser, call, "=")) return false;
    wide times;
    if (!parse_constant(parser, (struct range){0, SPEC_MAX_INPUT_BYTES}, &times)) return false;
    struct letter_count count = {.letter = *letter,
                                 .place = parser_place_since(parser, call->first)};
    count.times = (struct range){is_at_most ? 0 : times, is_at_least ? WIDE_HUGE : times};
    LIST_EACH (known, variable->letter_counts) {
        if (known->letter != count.letter) continue;
        known->times.low = wide_max(known->times.low, count.times.low);
        known->times.high = wide_min(known->times.high, count.times.high);
        return true;
    }
    LIST_PUSH(parser->arena, &variable->letter_counts, count);
    return true;
}

static const struct property properties[] = {
    {"distinct", "distinct(a)", .parse = parse_distinct},
    {"sorted", "sorted(a)", parse_order, .order = 1},
    {"increasing", "increasing(a)", parse_order, .order = 1, .is_strict = true},
    {"decreasing", "decreasing(a)", parse_order, .order = -1, .is_strict = true},
    {"nonincreasing", "nonincreasing(a)", parse_order, .order = -1},
    {"permutation", "permutation(p)", .parse = parse_permutation},
    {"tree", "tree(n, u, v) or tree(n, p)", .parse = parse_graph},
    {"graph", "graph(n, u, v)", .parse = parse_graph},
    {"real", "real(x, 3), for 3 decimals", .parse = parse_real},
    {"even", "even(n)", parse_parity, .remainder = 0},
    {"odd", "odd(n)", parse_parity, .remainder = 1},
    {"brackets", "brackets(s)", .parse = parse_brackets},
    {"palindrome", "palindrome(s)", .parse = parse_mirrored},
    {"symmetric", "symmetric(a)", .parse = parse_mirrored},
    {"count", "count(g, \"S\") = 1", .parse = parse_letter_count},
};

bool parse_is_property(const struct parser *parser)
{
    const struct token *token = parser->token;
    if (token->kind != TOKEN_NAME || !token_is(token + 1, "(")) return false;
    if (strings_contain(STRINGS("sum", "min", "max"), token->text)) return false;
    for (size_t i = 0; i < COUNT_OF(properties); i++)
        if (token_is(token, properties[i].name)) return true;
    return parser_find_variable(parser, token->text) == NO_VARIABLE;
}

bool parse_property(struct parser *parser)
{
    struct call call = {.first = parser->token};
    struct text known = {.arena = parser->arena};
    parser->token += 2;
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        call.property = &properties[i];
        if (token_is(call.first, properties[i].name)) return properties[i].parse(parser, &call);
        text_printf(&known, "%s %s", i ? "," : "The properties are", properties[i].name);
    }
    text_add(&known, ".");
    return FAIL_AT(parser->error, call.first->place, text_string(&known),
                   "there is no property \"%s\"", call.first->text);
}

static unsigned char take_letter(const char **next)
{
    if (**next == '\\' && (*next)[1]) ++*next;
    return (unsigned char)*(*next)++;
}

static bool parse_alphabet(struct parser *parser, struct variable *variable)
{
    const struct token *token = parser->token++;
    const char *way_out =
        "List printable ASCII letters, as [a-z] or [.#]. For numbers, write 1 <= x <= 9.";
    if (strstr(token->text, ", ") && strchr("-0123456789", token->text[0]))
        return FAIL_AT(parser->error, token->place, way_out, "this is a range, and no alphabet");
    bool letters[SPEC_LETTERS] = {0};
    for (const char *next = token->text; *next;) {
        unsigned char first = take_letter(&next), last = first;
        if (*next == '-' && next[1]) {
            next++;
            last = take_letter(&next);
        }
        if (first < ' ' || last > '~' || first > last)
            return FAIL_AT(parser->error, token->place, way_out, "this is no alphabet");
        memset(letters + first, true, (size_t)(last - first) + 1);
    }
    set_alphabet(parser, variable, letters);
    if (variable->alphabet[strspn(variable->alphabet, " ")]) return true;
    return FAIL_AT(parser->error, token->place, way_out, "this leaves %s no letters",
                   variable->name);
}

static bool parse_member(struct parser *parser, struct variable *variable)
{
    const struct token *token = parser->token;
    if (token->kind == TOKEN_QUOTED) {
        const char *word = parser_unquote(parser, parser->token++);
        variable->kind = VARIABLE_WORD;
        strings_push(parser->arena, &variable->words, word);
        if (*word && !strpbrk(word, " \t\r") && !variable->members.count) return true;
    } else {
        const struct expr *member = parse_listed_expr(parser);
        if (!member) return false;
        LIST_PUSH(parser->arena, &variable->members, member);
        if (expr_is_constant(member) && !variable->words.count) return true;
    }
    return FAIL_AT(parser->error, token->place, "Write it as {1, 2} or {\"left\", \"right\"}.",
                   "a set holds either numbers, or words with no spaces");
}

bool parse_set(struct parser *parser, int index)
{
    struct variable *variable = parser_variable(parser, index);
    const char *way_out = "Write it as x in {1, 2} or s in [a-z].";
    bool is_alphabet = parser->token->kind == TOKEN_ALPHABET;
    if (variable->members.count || variable->words.count || (variable->alphabet && !is_alphabet))
        return FAIL_AT(parser->error, parser->token->place, "Keep one of them.",
                       "%s is in another set already", variable->name);
    if (is_alphabet) return parse_alphabet(parser, variable);
    if (!parser_expect(parser, "{", way_out)) return false;
    do {
        if (!parse_member(parser, variable)) return false;
    } while (parser_accept(parser, ","));
    return parser_expect(parser, "}", way_out);
}
