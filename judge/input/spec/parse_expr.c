/* A recursive descent through sums, products, powers and atoms. */
#include "input/spec/parse_expr.h"

#include "input/spec/values.h"

#include <stdlib.h>
#include <string.h>

enum { DIGITS_IN_GROUP = 3, MAX_EXPONENT = 100000000 };

static const char example[] = "Write it as in 1 <= m <= n * (n - 1) / 2.";

static const struct expr *refuse_depth(struct parser *parser)
{
    place_error(parser->error, parser->token->place, "Make it simpler.",
                "an expression is at most %d operators or brackets deep",
                SPEC_MAX_EXPRESSION_DEPTH);
    return NULL;
}

/* NULL if either operand is. */
static const struct expr *combine(struct parser *parser, enum expr_kind kind,
                                  const struct expr *left, const struct expr *right)
{
    if (!left || !right) return NULL;
    const struct expr *expr = expr_new(parser->arena, kind, left, right);
    return expr->depth > SPEC_MAX_EXPRESSION_DEPTH ? refuse_depth(parser) : expr;
}

static const struct expr *integer(struct parser *parser, wide value)
{
    return expr_number(parser->arena, value, 1);
}

static bool is_group_of_thousands(const struct token *token)
{
    return token->kind == TOKEN_NUMBER && strspn(token->text, "0123456789") == DIGITS_IN_GROUP;
}

/* As in 200,000, with no space after the comma. */
static bool is_comma_in_number(const struct parser *parser)
{
    const struct token *comma = parser->token;
    if (!token_is(comma, ",") || !is_group_of_thousands(comma + 1)) return false;
    if (comma->place.end != comma[1].place.start) return false;
    return !parser->is_in_list || comma[1].text[0] == '0';
}

static const char *read_digit_groups(struct parser *parser)
{
    struct text digits = {.arena = parser->arena};
    do {
        text_add(&digits, parser->token->text);
        parser->token++;
        if (is_comma_in_number(parser)) parser->token++;
    } while (is_group_of_thousands(parser->token));
    return text_string(&digits);
}

static const struct expr *parse_number_token(struct parser *parser)
{
    struct place place = parser->token->place;
    const char *next = read_digit_groups(parser);
    wide value = 0;
    long exponent = 0;
    bool is_fraction = false;
    for (; *next && *next != 'e' && *next != 'E' && value < WIDE_HUGE; next++) {
        is_fraction |= *next == '.';
        if (*next < '0' || *next > '9') continue;
        value = value * 10 + (*next - '0');
        if (is_fraction) exponent--;
    }
    long written = *next ? strtol(next + 1, NULL, 10) : 0;
    exponent += (long)wide_clamp(written, (struct range){-MAX_EXPONENT, MAX_EXPONENT});
    if (value >= WIDE_HUGE || exponent < -SPEC_MAX_DECIMALS) {
        place_error(parser->error, place, "Write a long integer's bound as 10^100.",
                    "a number has at most %d digits and %d decimals", WIDE_DIGITS,
                    SPEC_MAX_DECIMALS);
        return NULL;
    }
    if (exponent < 0) return expr_number(parser->arena, value, wide_power_of_ten((int)-exponent));
    if (value == 1 && exponent > WIDE_DIGITS)
        return combine(parser, EXPR_POWER, integer(parser, 10), integer(parser, exponent));
    return integer(parser, wide_multiply(value, wide_power_of_ten((int)exponent)));
}

static const struct expr *parse_until(struct parser *parser, const char *closing)
{
    const struct expr *expr = parse_expr(parser);
    return expr && parser_expect(parser, closing, example) ? expr : NULL;
}

static const struct expr *parse_extreme(struct parser *parser, enum expr_kind kind)
{
    bool has_braces = parser_accept(parser, "{");
    if (!has_braces && !parser_expect(parser, "(", example)) return NULL;
    const struct expr *expr = parse_listed_expr(parser);
    while (expr && parser_accept(parser, ","))
        expr = combine(parser, kind, expr, parse_listed_expr(parser));
    if (expr && expr->kind != kind) {
        place_error(parser->error, parser->token->place, "Bound every value, as in a <= 100.",
                    "min and max take two values or more");
        return NULL;
    }
    return expr && parser_expect(parser, has_braces ? "}" : ")", example) ? expr : NULL;
}

static const struct expr *parse_name(struct parser *parser)
{
    bool is_declared = parser_find_variable(parser, parser->token->text) != NO_VARIABLE;
    if (!is_declared && parser_accept(parser, "i")) {
        LIST_PUSH(parser->arena, &parser->mentions, (struct mention){NO_VARIABLE, "i"});
        return expr_new(parser->arena, EXPR_POSITION, NULL, NULL);
    }
    int variable = parser_read_variable(parser);
    return variable == NO_VARIABLE ? NULL : expr_name(parser->arena, variable);
}

static const struct expr *parse_signed(struct parser *parser);

static const struct expr *parse_fraction(struct parser *parser)
{
    const struct expr *numerator = parse_signed(parser);
    return numerator ? combine(parser, EXPR_DIVIDE, numerator, parse_signed(parser)) : NULL;
}

static const struct expr *parse_atom(struct parser *parser)
{
    if (parser->token->kind == TOKEN_NUMBER) return parse_number_token(parser);
    if (parser_accept(parser, "(")) return parse_until(parser, ")");
    if (parser_accept(parser, "{")) return parse_until(parser, "}");
    if (parser_accept(parser, "min")) return parse_extreme(parser, EXPR_MIN);
    if (parser_accept(parser, "max")) return parse_extreme(parser, EXPR_MAX);
    if (parser_accept(parser, "frac")) return parse_fraction(parser);
    if (parser_accept(parser, "|")) {
        const struct expr *inner = parse_until(parser, "|");
        return inner ? expr_new(parser->arena, EXPR_ABSOLUTE, inner, NULL) : NULL;
    }
    if (parser->token->kind == TOKEN_NAME) return parse_name(parser);
    place_error(parser->error, parser->token->place, example, "expected a number or a name");
    return NULL;
}

/* 10^-6 is a decimal number. */
static const struct expr *parse_power(struct parser *parser)
{
    const struct expr *base = parse_atom(parser);
    if (!base || !parser_accept(parser, "^")) return base;
    const struct expr *exponent = parse_signed(parser);
    if (!exponent || exponent->kind != EXPR_NUMBER || exponent->value >= 0)
        return combine(parser, EXPR_POWER, base, exponent);
    if (base->kind == EXPR_NUMBER && base->value == 10 && exponent->value >= -SPEC_MAX_DECIMALS)
        return expr_number(parser->arena, 1, wide_power_of_ten((int)-exponent->value));
    place_error(parser->error, parser->token[-1].place, "Write it with decimals, as 0.125.",
                "only 10 takes a negative power, down to -%d", SPEC_MAX_DECIMALS);
    return NULL;
}

static const struct expr *negate(struct parser *parser, const struct expr *expr)
{
    if (expr && expr->kind == EXPR_NUMBER)
        return expr_number(parser->arena, -expr->value, expr->scale);
    return combine(parser, EXPR_SUBTRACT, integer(parser, 0), expr);
}

static const struct expr *parse_signed(struct parser *parser)
{
    if (parser->depth == SPEC_MAX_EXPRESSION_DEPTH) return refuse_depth(parser);
    parser->depth++;
    parser_accept(parser, "+");
    bool is_negated = parser_accept(parser, "-");
    const struct expr *expr =
        is_negated ? negate(parser, parse_signed(parser)) : parse_power(parser);
    parser->depth--;
    return expr;
}

bool parse_opens_comparison(const struct token *token)
{
    if (!token_is(token, "(")) return false;
    for (int depth = 0; token->kind != TOKEN_END; token++) {
        if (token_is(token, "(")) depth++;
        if (token_is(token, ")")) depth--;
        if (depth == 0) return false;
        if (token_is_comparison(token)) return true;
    }
    return false;
}

/* As in 2n and n(n - 1). */
static bool is_product_with_no_sign(const struct token *token)
{
    if (token_is(token, "(")) return !parse_opens_comparison(token);
    bool touches = token[-1].place.end == token->place.start;
    return token->kind == TOKEN_NAME && token[-1].kind == TOKEN_NUMBER && touches;
}

static const struct expr *parse_product(struct parser *parser)
{
    const struct expr *expr = parse_signed(parser);
    while (expr) {
        enum expr_kind kind = EXPR_MULTIPLY;
        if (parser_accept(parser, "/"))
            kind = EXPR_DIVIDE;
        else if (parser_accept(parser, "%"))
            kind = EXPR_REMAINDER;
        else if (!parser_accept(parser, "*") && !is_product_with_no_sign(parser->token))
            break;
        expr = combine(parser, kind, expr, parse_signed(parser));
    }
    return expr;
}

const struct expr *parse_expr(struct parser *parser)
{
    const struct expr *expr = parse_product(parser);
    while (expr) {
        bool is_sum = parser_accept(parser, "+");
        if (!is_sum && !parser_accept(parser, "-")) break;
        expr = combine(parser, is_sum ? EXPR_ADD : EXPR_SUBTRACT, expr, parse_product(parser));
    }
    return expr;
}

const struct expr *parse_listed_expr(struct parser *parser)
{
    bool was_in_list = parser->is_in_list;
    parser->is_in_list = true;
    const struct expr *expr = parse_expr(parser);
    parser->is_in_list = was_in_list;
    return expr;
}

bool parse_constant(struct parser *parser, struct range range, wide *value)
{
    struct place place = parser->token->place;
    const struct expr *expr = parse_listed_expr(parser);
    if (!expr) return false;
    struct values none = {0};
    if (expr_is_constant(expr)) {
        *value = values_evaluate(&none, expr, 1).low;
        if (range_holds(range, *value)) return true;
    }
    return FAIL_AT(parser->error, place, "Write a plain number.", "expected one from %s to %s",
                   wide_text(parser->arena, range.low, 0), wide_text(parser->arena, range.high, 0));
}
