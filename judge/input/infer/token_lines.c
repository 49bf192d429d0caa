/* Divides a text into lines of tokens, and reads numbers exactly. */
#include "input/infer/token_lines.h"

#include <string.h>

#define DIGITS "0123456789"

enum { MAX_DIGITS = 19 }; /* so many cannot overflow a uint64_t */

struct token_lines token_lines_read(struct arena *arena, const char *text)
{
    struct token_lines lines = {0};
    bool follows_blank = false;
    char *rest = str_copy(arena, text);
    while (rest) {
        const char *line = strsep(&rest, "\n");
        struct strings tokens = str_split(arena, line, " \t\r");
        if (tokens.count) LIST_PUSH(arena, &lines, (struct token_line){tokens, follows_blank});
        follows_blank = !tokens.count;
    }
    return lines;
}

bool token_read_number(const char *token, struct token_number *number)
{
    bool is_negative = *token == '-';
    const char *digits = token + is_negative;
    size_t whole = strspn(digits, DIGITS);
    size_t decimals = digits[whole] == '.' ? strspn(digits + whole + 1, DIGITS) : 0;
    size_t length = decimals ? whole + 1 + decimals : whole;
    bool has_leading_zero = whole > 1 && *digits == '0';
    if (!whole || digits[length] || has_leading_zero) return false;
    if (whole + decimals > MAX_DIGITS) return false;

    uint64_t magnitude = 0;
    for (const char *digit = digits; *digit; digit++)
        if (*digit != '.') magnitude = magnitude * 10 + (uint64_t)(*digit - '0');
    if (magnitude > INT64_MAX) return false;
    if (is_negative && !magnitude) return false;
    number->value = is_negative ? -(int64_t)magnitude : (int64_t)magnitude;
    number->decimals = (int)decimals;
    return true;
}

bool token_is_number(const char *token)
{
    struct token_number ignored;
    return token_read_number(token, &ignored);
}

int64_t token_as_count(const char *token)
{
    struct token_number number;
    if (!token_read_number(token, &number) || number.decimals) return -1;
    return number.value;
}
