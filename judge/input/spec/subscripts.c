/* Compares subscripts by their text. */
#include "input/spec/subscripts.h"

#include "input/spec/parse_expr.h"

#include <ctype.h>
#include <string.h>

/* One that starts at 1, or that compares i with j. Any other leaves values out. */
static bool starts_quantifier(const struct token *token)
{
    if (str_equal(token->text, "1")) return token_is(token + 1, "<=") && token_is(token + 2, "i");
    return token_is(token, "i") && token_is_comparison(token + 1) && token_is(token + 2, "j");
}

static bool starts_for_all(const struct token *token)
{
    if (!token_is(token, "for")) return false;
    return token_is(token + 1, "all") || token_is(token + 1, "each") ||
           token_is(token + 1, "every");
}

static bool ends_quantifier(const struct token *token, bool is_in_brackets)
{
    if (token->kind == TOKEN_END || token_is(token, ")")) return true;
    return !is_in_brackets && (token_is(token, ",") || token_is(token, ";"));
}

struct quantifier subscripts_read_quantifier(struct parser *parser)
{
    struct quantifier quantifier = {.last = NO_VARIABLE};
    const struct token *token = parser->token;
    bool is_in_brackets = parse_opens_comparison(token);
    if (!is_in_brackets && !starts_for_all(token)) return quantifier;
    token += is_in_brackets;
    if (starts_for_all(token)) token += 2;
    if (!starts_quantifier(token)) return quantifier;

    for (; !ends_quantifier(token, is_in_brackets); token++) {
        if (!token_is(token, "i") || !token_is_comparison(token + 1)) continue;
        if (token_is(token + 2, "j"))
            quantifier.between_i_j = token[1].text;
        else
            quantifier.last = parser_find_variable(parser, token[2].text);
    }
    parser->token = token;
    if (is_in_brackets) parser_accept(parser, ")");
    return quantifier;
}

static bool is_plain(const char *subscript)
{
    return strings_contain(STRINGS("", "i", "j", "i,j"), subscript);
}

/* Beside a_{i,j}, the i is the round of the repeat and the j is the position in the row. */
static bool goes_with_matrix(const struct parser *parser, const struct mention *mention,
                             const struct mention *matrix)
{
    if (mention->variable == NO_VARIABLE) return false;
    const struct variable *variable = parser_variable(parser, mention->variable);
    const struct node *rows = parser_variable(parser, matrix->variable)->scope;
    bool is_of_row = !variable->length && variable->scope == rows;
    return str_equal(mention->subscript, is_of_row ? "i" : "j");
}

static bool agree(const struct parser *parser, const struct mention *a, const struct mention *b)
{
    if (!*a->subscript || !*b->subscript || str_equal(a->subscript, b->subscript)) return true;
    if (str_equal(a->subscript, "i,j")) return goes_with_matrix(parser, b, a);
    return str_equal(b->subscript, "i,j") && goes_with_matrix(parser, a, b);
}

/* As 1 <= i <= k does for a list of n. */
static bool stops_short(const struct parser *parser, const struct mention *mention, int last)
{
    if (last == NO_VARIABLE || mention->variable == NO_VARIABLE || !*mention->subscript)
        return false;
    const struct variable *variable = parser_variable(parser, mention->variable);
    if (!variable_run_length(variable) || expr_has_variable(variable->length, last)) return false;
    return !variable->scope || !expr_has_variable(variable->scope->count, last);
}

bool subscripts_check(struct parser *parser, struct mentions mentions, struct quantifier quantifier,
                      struct place place)
{
    const char *way_out = "Speak of all the values, as a_i or a.";
    const struct mention *model = NULL; /* the first with the most indices */
    LIST_EACH (mention, mentions) {
        if (!is_plain(mention->subscript))
            return FAIL_AT(parser->error, place, way_out,
                           "some values of an array cannot be singled out");
        if (quantifier.between_i_j || stops_short(parser, mention, quantifier.last))
            return FAIL_AT(parser->error, place, way_out,
                           "a constraint cannot be kept to some of the positions");
        if (!model || strlen(mention->subscript) > strlen(model->subscript)) model = mention;
    }
    LIST_EACH (mention, mentions)
        if (model && !agree(parser, mention, model))
            return FAIL_AT(parser->error, place,
                           "Bound each value alone, or use sorted(a), distinct(a) or symmetric(a).",
                           "values at different positions cannot be related in this way");
    return true;
}

bool subscripts_are_any_pair(const char *left, const char *right)
{
    if (str_equal(left, "j")) return str_equal(right, "i");
    return str_equal(left, "i") && str_equal(right, "j");
}

/* In a_1, a_2, ..., a_{n-1}, a_n. */
static int rank_among_dots(const char *subscript)
{
    if (isdigit((unsigned char)*subscript)) return *subscript - '0';
    return strchr(subscript, '-') ? 10 : 11;
}

static bool comes_before(const char *left, const char *right, struct quantifier quantifier)
{
    if (str_equal(left, "i-1")) return str_equal(right, "i");
    if (!str_equal(left, "i")) return false;
    if (str_equal(right, "i+1")) return true;
    return str_equal(right, "j") && quantifier.between_i_j && *quantifier.between_i_j == '<';
}

int subscripts_order(const char *left, const char *right, struct quantifier quantifier,
                     bool has_dots)
{
    if (has_dots) return rank_among_dots(left) <= rank_among_dots(right) ? 1 : -1;
    return comes_before(left, right, quantifier) - comes_before(right, left, quantifier);
}
