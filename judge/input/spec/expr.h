/* Arithmetic in a description, over ranges: a name that has no value yet stands for all that it
 * may become. It is all in integers, so that every machine agrees. A real number is held as a
 * multiple of 1/scale, where the scale is a power of ten. */
#pragma once

#include "base/text.h"

#include <stdint.h>

__extension__ typedef __int128 wide;

enum { WIDE_DIGITS = 36 };

/* 10^37. Results stop here, and a range that reaches it has no bound on that side. */
#define WIDE_HUGE ((wide)INT64_C(1000000000000000000) * INT64_C(1000000000000000000) * 10)

/* Both ends belong to it. */
struct range {
    wide low, high;
};

enum expr_kind {
    EXPR_NUMBER,
    EXPR_NAME,     /* of a string, its length */
    EXPR_POSITION, /* i */
    EXPR_ABSOLUTE,
    EXPR_ADD,
    EXPR_SUBTRACT,
    EXPR_MULTIPLY,
    EXPR_DIVIDE, /* rounds down */
    EXPR_REMAINDER,
    EXPR_POWER,
    EXPR_MIN,
    EXPR_MAX,
};

struct expr {
    wide value, scale; /* of a number */
    enum expr_kind kind;
    int variable; /* of a name */
    int depth;
    const struct expr *left, *right;
};

const struct expr *expr_number(struct arena *arena, wide value, wide scale);
const struct expr *expr_name(struct arena *arena, int variable);
const struct expr *expr_new(struct arena *arena, enum expr_kind kind, const struct expr *left,
                            const struct expr *right);

bool expr_equal(const struct expr *a, const struct expr *b);
bool expr_has_kind(const struct expr *expr, enum expr_kind kind);
bool expr_has_variable(const struct expr *expr, int variable);
bool expr_is_constant(const struct expr *expr);

/* The highest variable in it, which is the one that is read last, or -1. */
int expr_last_variable(const struct expr *expr);

static inline bool expr_is_variable(const struct expr *expr, int variable)
{
    return expr->kind == EXPR_NAME && expr->variable == variable;
}

/* An operator on two ranges. */
struct range range_apply(enum expr_kind kind, struct range a, struct range b, wide scale);

wide wide_multiply(wide a, wide b);
wide wide_divide_down(wide a, wide b);
wide wide_power_of_ten(int exponent);

enum { WIDE_TEXT_BYTES = 64 };

/* Writes value / 10^decimals with no NUL after it, and returns the length. */
size_t wide_print(char *to, wide value, int decimals);
const char *wide_text(struct arena *arena, wide value, int decimals);

static inline wide wide_min(wide a, wide b)
{
    return a < b ? a : b;
}

static inline wide wide_max(wide a, wide b)
{
    return a > b ? a : b;
}

static inline wide wide_clamp(wide value, struct range range)
{
    return wide_max(range.low, wide_min(value, range.high));
}

static inline wide wide_divide_up(wide a, wide b)
{
    return -wide_divide_down(-a, b);
}

static inline bool range_is_empty(struct range range)
{
    return range.low > range.high;
}

static inline bool range_holds(struct range range, wide value)
{
    return value >= range.low && value <= range.high;
}
