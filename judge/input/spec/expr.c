/* Builds and inspects expressions, and does arithmetic on ranges that never overflows. */
#include "input/spec/expr.h"

#include "base/units.h"

const struct expr *expr_number(struct arena *arena, wide value, wide scale)
{
    struct expr *expr = NEW(arena, struct expr);
    *expr = (struct expr){.kind = EXPR_NUMBER, .value = value, .scale = scale};
    return expr;
}

const struct expr *expr_name(struct arena *arena, int variable)
{
    struct expr *expr = NEW(arena, struct expr);
    *expr = (struct expr){.kind = EXPR_NAME, .variable = variable};
    return expr;
}

const struct expr *expr_new(struct arena *arena, enum expr_kind kind, const struct expr *left,
                            const struct expr *right)
{
    struct expr *expr = NEW(arena, struct expr);
    *expr = (struct expr){.kind = kind, .left = left, .right = right};
    expr->depth = 1 + (int)larger(left ? left->depth : 0, right ? right->depth : 0);
    return expr;
}

bool expr_equal(const struct expr *a, const struct expr *b)
{
    if (!a || !b) return a == b;
    if (a->kind != b->kind || a->variable != b->variable) return false;
    if (a->value != b->value || a->scale != b->scale) return false;
    return expr_equal(a->left, b->left) && expr_equal(a->right, b->right);
}

bool expr_has_kind(const struct expr *expr, enum expr_kind kind)
{
    if (!expr) return false;
    if (expr->kind == kind) return true;
    return expr_has_kind(expr->left, kind) || expr_has_kind(expr->right, kind);
}

bool expr_has_variable(const struct expr *expr, int variable)
{
    if (!expr) return false;
    if (expr_is_variable(expr, variable)) return true;
    return expr_has_variable(expr->left, variable) || expr_has_variable(expr->right, variable);
}

bool expr_is_constant(const struct expr *expr)
{
    return !expr_has_kind(expr, EXPR_NAME) && !expr_has_kind(expr, EXPR_POSITION);
}

int expr_last_variable(const struct expr *expr)
{
    if (!expr) return -1;
    if (expr->kind == EXPR_NAME) return expr->variable;
    return (int)larger(expr_last_variable(expr->left), expr_last_variable(expr->right));
}

static wide magnitude(wide value)
{
    return value < 0 ? -value : value;
}

static wide saturate(wide value)
{
    return wide_clamp(value, (struct range){-WIDE_HUGE, WIDE_HUGE});
}

wide wide_multiply(wide a, wide b)
{
    if (a == (int64_t)a && b == (int64_t)b) return saturate(a * b);
    if (a == 0 || magnitude(b) <= WIDE_HUGE / magnitude(a)) return a * b;
    return (a < 0) == (b < 0) ? WIDE_HUGE : -WIDE_HUGE;
}

wide wide_divide_down(wide a, wide b)
{
    if (b == 1) return a;
    if (magnitude(a) >= WIDE_HUGE) return b > 0 ? a : -a;
    wide quotient = a / b;
    bool was_rounded_up = quotient * b != a && (a < 0) != (b < 0);
    return was_rounded_up ? quotient - 1 : quotient;
}

static wide power(wide base, wide exponent)
{
    wide result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2) result = wide_multiply(result, base);
        base = wide_multiply(base, base);
    }
    return result;
}

wide wide_power_of_ten(int exponent)
{
    return power(10, exponent);
}

static wide apply(enum expr_kind kind, wide a, wide b, wide scale)
{
    if (kind == EXPR_MULTIPLY) return wide_divide_down(wide_multiply(a, b), scale);
    if (kind == EXPR_DIVIDE) return wide_divide_down(wide_multiply(a, scale), b);
    if (scale == 1) return power(a, b);
    wide result = scale;
    for (wide i = 0; i < wide_min(b / scale, WIDE_TEXT_BYTES * 2); i++)
        result = apply(EXPR_MULTIPLY, result, a, scale);
    return result;
}

/* For an operator that takes its extremes at the ends of its operands. */
static struct range apply_at_corners(enum expr_kind kind, struct range a, struct range b,
                                     wide scale)
{
    wide first = apply(kind, a.low, b.low, scale);
    if (a.low == a.high && b.low == b.high) return (struct range){first, first};
    wide corners[] = {apply(kind, a.low, b.high, scale), apply(kind, a.high, b.low, scale),
                      apply(kind, a.high, b.high, scale)};
    struct range result = {first, first};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        result =
            (struct range){wide_min(result.low, corners[i]), wide_max(result.high, corners[i])};
    return result;
}

/* What has no bound still has none after a sum. */
static struct range add(struct range a, struct range b)
{
    struct range sum = {saturate(a.low + b.low), saturate(a.high + b.high)};
    if (wide_min(a.low, b.low) <= -WIDE_HUGE) sum.low = -WIDE_HUGE;
    if (wide_max(a.high, b.high) >= WIDE_HUGE) sum.high = WIDE_HUGE;
    return sum;
}

static struct range absolute(struct range a)
{
    wide ends[] = {magnitude(a.low), magnitude(a.high)};
    wide least = range_holds(a, 0) ? 0 : wide_min(ends[0], ends[1]);
    return (struct range){least, wide_max(ends[0], ends[1])};
}

static struct range take_remainder(struct range a, struct range b)
{
    bool is_exact = a.low == a.high && b.low == b.high && b.low > 0;
    if (!is_exact) return (struct range){0, wide_max(b.high - 1, 0)};
    wide rest = (a.low % b.low + b.low) % b.low;
    return (struct range){rest, rest};
}

struct range range_apply(enum expr_kind kind, struct range a, struct range b, wide scale)
{
    struct range anything = {-WIDE_HUGE, WIDE_HUGE};
    switch (kind) {
    case EXPR_ABSOLUTE:
        return absolute(a);
    case EXPR_ADD:
        return add(a, b);
    case EXPR_SUBTRACT:
        return add(a, (struct range){-b.high, -b.low});
    case EXPR_DIVIDE:
        return range_holds(b, 0) ? anything : apply_at_corners(kind, a, b, scale);
    case EXPR_REMAINDER:
        return take_remainder(a, b);
    case EXPR_POWER:
        return a.low < 0 && a.low != a.high ? anything : apply_at_corners(kind, a, b, scale);
    case EXPR_MIN:
        return (struct range){wide_min(a.low, b.low), wide_min(a.high, b.high)};
    case EXPR_MAX:
        return (struct range){wide_max(a.low, b.low), wide_max(a.high, b.high)};
    default:
        return apply_at_corners(kind, a, b, scale);
    }
}

size_t wide_print(char *to, wide value, int decimals)
{
    char digits[WIDE_TEXT_BYTES];
    int count = 0;
    wide rest = magnitude(value);
    for (; rest > UINT64_MAX; rest /= 10) digits[count++] = (char)('0' + rest % 10);
    /* 64-bit division is many times faster. */
    for (uint64_t low = (uint64_t)rest; low || count <= decimals; low /= 10)
        digits[count++] = (char)('0' + low % 10);

    size_t length = 0;
    if (value < 0) to[length++] = '-';
    while (count > 0) {
        if (count == decimals) to[length++] = '.';
        to[length++] = digits[--count];
    }
    return length;
}

const char *wide_text(struct arena *arena, wide value, int decimals)
{
    char text[WIDE_TEXT_BYTES];
    return str_copy_bytes(arena, text, wide_print(text, value, decimals));
}
