/* Chains of comparisons, whose links may be lists: 1 <= n, m <= 100. */
#include "input/spec/parse_constraints.h"

#include "input/spec/parse_expr.h"
#include "input/spec/parse_property.h"
#include "input/spec/subscripts.h"

struct operand {
    const struct expr *expr;
    struct mentions mentions;
    bool is_sum;
};

/* Operands with commas between them, and the comparison before them. */
struct link {
    const char *sign;
    LIST(struct operand) operands;
};

struct chain {
    LIST(struct link) links;
    struct place place;
    struct quantifier quantifier;
    bool has_dots, is_per_test;
};

static const char example[] = "Write it as 1 <= n <= 2e5, s in [a-z] or distinct(a).";

bool parse_is_constraint(const struct token *line)
{
    if (token_is(line, "repeat")) return false;
    int brackets = 0;
    for (const struct token *token = line; token->kind != TOKEN_END; token++) {
        brackets += token_is(token, "[") - token_is(token, "]");
        if (token_is_comparison(token) || token_is(token, "in")) return true;
        if (!brackets && token_is(token, "(")) return true;
    }
    return false;
}

static bool parse_operand(struct parser *parser, struct chain *chain, struct link *link)
{
    if (parser_accept(parser, "...")) {
        chain->has_dots = true;
        return true;
    }
    struct operand operand = {.is_sum = parser_accept(parser, "sum")};
    parser->mentions = (struct mentions){0};
    operand.expr = parse_expr(parser);
    operand.mentions = parser->mentions;
    if (!operand.expr) return false;
    LIST_PUSH(parser->arena, &link->operands, operand);
    return true;
}

static bool is_bare_name(const struct expr *expr)
{
    return (expr->kind == EXPR_ABSOLUTE ? expr->left : expr)->kind == EXPR_NAME;
}

/* Whether the comma that is next goes on with the last link, and starts no new constraint. */
static bool continues_list(const struct parser *parser, const struct chain *chain)
{
    if (!token_is(parser->token, ",")) return false;
    const struct token *next = parser->token + 1;
    if (chain->links.count == 1 || token_is(next, "...") || token_is(next - 2, "...")) return true;
    if (next->kind == TOKEN_END || token_is(next, "and")) return false;
    if (!parse_is_constraint(next)) return true;

    const struct link *first = &chain->links.items[0], *last = first + 1;
    if (chain->links.count > 2 || !first->operands.count || !last->operands.count) return false;
    if (!expr_is_constant(first->operands.items[0].expr)) return false;
    if (!is_bare_name(last->operands.items[0].expr)) return false;
    if (token_is(next, "|")) return true;
    if (next->kind != TOKEN_NAME || token_is(next + 1, "(")) return false;
    return !token_is(next + 1, "in") && !token_is(next + 1, "!=") && !token_is(next + 1, "=");
}

static bool parse_links(struct parser *parser, struct chain *chain)
{
    const char *sign = NULL;
    for (;;) {
        LIST_PUSH(parser->arena, &chain->links, (struct link){.sign = sign});
        struct link *link = &chain->links.items[chain->links.count - 1];
        if (!parse_operand(parser, chain, link)) return false;
        while (continues_list(parser, chain)) {
            parser->token++;
            if (!parse_operand(parser, chain, link)) return false;
        }
        if (!token_is_comparison(parser->token)) return true;
        sign = parser->token++->text;
    }
}

static bool add_sum(struct parser *parser, const struct chain *chain, struct rule rule,
                    bool is_left)
{
    struct sum sum = {.is_per_test = chain->is_per_test, .place = chain->place};
    sum.term = is_left ? rule.left : rule.right;
    sum.variable = expr_last_variable(sum.term);
    const struct expr *bound = is_left ? rule.right : rule.left;
    if (rule.gap) {
        const struct expr *one = expr_number(parser->arena, 1, 1);
        bound = expr_new(parser->arena, is_left ? EXPR_SUBTRACT : EXPR_ADD, bound, one);
    }
    if (is_left || rule.relation == RELATION_EQUAL) sum.most = bound;
    if (!is_left || rule.relation == RELATION_EQUAL) sum.least = bound;
    if (rule.relation == RELATION_UNEQUAL || sum.variable == NO_VARIABLE)
        return FAIL_AT(parser->error, chain->place, "Write it as sum(n) <= 2e5.",
                       "this is no bound on a sum of values");
    if (parser->spec->sums.count == SPEC_MAX_SUMS)
        return FAIL_AT(parser->error, chain->place, "Leave out those that others imply.",
                       "a description has at most %d bounds on sums", SPEC_MAX_SUMS);
    LIST_PUSH(parser->arena, &parser->spec->sums, sum);
    return true;
}

/* Whether they are two values of one name, as a_i and a_j are. */
static bool are_elements(const struct operand *left, const struct operand *right)
{
    if (left->is_sum || right->is_sum) return false;
    if (left->expr->kind != EXPR_NAME || !expr_equal(left->expr, right->expr)) return false;
    return !str_equal(left->mentions.items->subscript, right->mentions.items->subscript);
}

/* a_i < a_{i+1} is an order, and a_i != a_j says that the values are distinct. */
static bool relate_elements(struct parser *parser, const struct chain *chain, struct rule rule,
                            const char *left, const char *right)
{
    int index = rule.left->variable;
    if (rule.relation == RELATION_UNEQUAL && subscripts_are_any_pair(left, right))
        return property_set_distinct(parser, &index, 1, rule.place);
    int order = subscripts_order(left, right, chain->quantifier, chain->has_dots);
    if (rule.relation != RELATION_AT_MOST || !order)
        return FAIL_AT(parser->error, rule.place,
                       "Use sorted(a), increasing(a), distinct(a) or symmetric(a).",
                       "values of one name cannot be compared in this way");
    struct variable *variable = parser_variable(parser, index);
    variable->order = order;
    variable->is_strictly_ordered |= rule.gap > 0;
    return true;
}

/* Whether the chain also compares the operand with another value of its name. */
static bool is_related_in(const struct chain *chain, const struct operand *operand)
{
    for (size_t i = 1; i < chain->links.count; i++)
        LIST_EACH (a, chain->links.items[i - 1].operands)
            LIST_EACH (b, chain->links.items[i].operands)
                if ((a == operand || b == operand) && are_elements(a, b)) return true;
    return false;
}

/* Both ends of 1 <= a_i < a_{i+1} <= n speak of all the values, as a_1, ..., a_n do. */
static bool check_subscripts(struct parser *parser, const struct chain *chain,
                             const struct operand *left, const struct operand *right)
{
    if (chain->has_dots) return true;
    struct mentions mentions = {0};
    struct quantifier quantifier = chain->quantifier;
    const struct operand *sides[] = {left, right};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        if (is_related_in(chain, sides[i])) {
            quantifier.between_i_j = NULL;
            LIST_PUSH(parser->arena, &mentions, (struct mention){sides[i]->expr->variable, "i"});
            continue;
        }
        LIST_EACH (mention, sides[i]->mentions) LIST_PUSH(parser->arena, &mentions, *mention);
    }
    return subscripts_check(parser, mentions, quantifier, chain->place);
}

static bool compare(struct parser *parser, struct chain *chain, const struct operand *left,
                    const char *sign, const struct operand *right)
{
    if (sign[0] == '>') return compare(parser, chain, right, sign[1] ? "<=" : "<", left);
    struct rule rule = {.left = left->expr, .right = right->expr, .place = chain->place};
    rule.is_stated = true;
    rule.gap = str_equal(sign, "<");
    if (sign[0] == '=') rule.relation = RELATION_EQUAL;
    if (sign[0] == '!') rule.relation = RELATION_UNEQUAL;
    if (left->is_sum && right->is_sum)
        return FAIL_AT(parser->error, chain->place, "Bound each by a number or a name.",
                       "two sums cannot be compared");
    if (are_elements(left, right))
        return relate_elements(parser, chain, rule, left->mentions.items->subscript,
                               right->mentions.items->subscript);
    if (!check_subscripts(parser, chain, left, right)) return false;
    if (left->is_sum || right->is_sum) return add_sum(parser, chain, rule, left->is_sum);
    return parser_add_rule(parser, rule);
}

static bool add_chain(struct parser *parser, struct chain *chain)
{
    const struct link *left = chain->links.items;
    for (size_t i = 1; i < chain->links.count; i++) {
        const struct link *right = &chain->links.items[i];
        if (!right->operands.count) continue;
        LIST_EACH (a, left->operands)
            LIST_EACH (b, right->operands)
                if (!compare(parser, chain, a, right->sign, b)) return false;
        left = right;
    }
    return true;
}

static bool parse_membership(struct parser *parser, const struct chain *chain)
{
    const struct token *set = parser->token;
    LIST_EACH (operand, chain->links.items[0].operands) {
        if (operand->expr->kind != EXPR_NAME || operand->is_sum)
            return FAIL_AT(parser->error, chain->place, example, "only a name can be in a set");
        parser->token = set;
        if (!parse_set(parser, operand->expr->variable)) return false;
        struct quantifier quantifier = subscripts_read_quantifier(parser);
        if (chain->has_dots) continue;
        if (!subscripts_check(parser, operand->mentions, quantifier, chain->place)) return false;
    }
    return true;
}

static bool parse_constraint(struct parser *parser)
{
    const struct token *first = parser->token;
    if (parse_is_property(parser)) {
        parser->mentions = (struct mentions){0};
        if (!parse_property(parser)) return false;
        return subscripts_check(parser, parser->mentions, (struct quantifier){.last = NO_VARIABLE},
                                parser_place_since(parser, first));
    }
    struct chain chain = {0};
    if (!parse_links(parser, &chain)) return false;
    if (parser_accept(parser, "per")) {
        if (!parser_expect(parser, "test", "Write sum(a) <= 100 per test.")) return false;
        chain.is_per_test = true;
    }
    chain.place = parser_place_since(parser, first);
    if (chain.links.count > 1) {
        chain.quantifier = subscripts_read_quantifier(parser);
        return add_chain(parser, &chain);
    }
    if (parser_accept(parser, "in")) return parse_membership(parser, &chain);
    return FAIL_AT(parser->error, parser->token->place, example, "expected a comparison");
}

static bool accept_separator(struct parser *parser)
{
    struct strings separators = STRINGS(",", ";", ".", "and");
    LIST_EACH (separator, separators)
        if (parser_accept(parser, *separator)) return true;
    return false;
}

bool parse_constraints(struct parser *parser, const struct token *line)
{
    parser->token = line;
    bool is_in_brackets = false;
    while (parser->token->kind != TOKEN_END) {
        if (!is_in_brackets && parse_opens_comparison(parser->token))
            is_in_brackets = parser_accept(parser, "(");
        if (!parse_constraint(parser)) return false;
        bool is_ended = is_in_brackets && parser_accept(parser, ")");
        if (is_ended) is_in_brackets = false;
        while (accept_separator(parser)) is_ended = true;
        if (!is_ended && parser->token->kind != TOKEN_END)
            return FAIL_AT(parser->error, parser->token->place,
                           "Put a comma between constraints, and a # before a comment.",
                           "expected the end of the constraint");
    }
    return !is_in_brackets || parser_expect(parser, ")", example);
}
