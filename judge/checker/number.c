/* Reads a decimal number from a file, digit by digit. */
#include "checker/number.h"

#include "base/units.h"

#include <stdlib.h>
#include <string.h>

static bool is_digit(int byte)
{
    return byte >= '0' && byte <= '9';
}

/* Steps past the next byte if it is one of the two, and returns it; else 0. */
static int take(struct reader *reader, struct number *number, int one, int other)
{
    int byte = reader_byte(reader, number->end);
    if (byte != one && byte != other) return 0;
    number->end++;
    return byte;
}

/* Returns how many digits there were. */
static int64_t read_digits(struct reader *reader, struct number *number)
{
    int64_t start = number->end, at = start;
    int count = number->digit_count;
    for (;; at++) {
        int byte = reader_byte(reader, at);
        if (!is_digit(byte)) break;
        if (count == NUMBER_DIGITS) {
            number->exponent++;
            number->is_rounded |= byte != '0';
        } else if (count || byte != '0') {
            number->digits[count++] = (char)byte;
        }
    }
    number->digit_count = count;
    number->end = at;
    return at - start;
}

static bool read_exponent(struct reader *reader, struct number *number)
{
    const int64_t beyond_any_file = INT64_C(1) << 50;
    int sign = take(reader, number, '-', '+');
    int64_t start = number->end, exponent = 0;
    for (;; number->end++) {
        int byte = reader_byte(reader, number->end);
        if (!is_digit(byte)) break;
        exponent = smaller(exponent * 10 + (byte - '0'), beyond_any_file);
    }
    number->exponent += sign == '-' ? -exponent : exponent;
    return number->end > start;
}

/* Doubles hold 15 digits and these powers exactly, so one operation rounds as strtod would. */
static double magnitude(const struct number *number)
{
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    if (number->digit_count > 15 || llabs(number->exponent) >= (int64_t)COUNT_OF(powers)) {
        char text[NUMBER_DIGITS + 32];
        snprintf(text, sizeof text, "0%.*se%lld", number->digit_count, number->digits,
                 (long long)number->exponent);
        return strtod(text, NULL);
    }
    int64_t whole = 0;
    for (int i = 0; i < number->digit_count; i++) whole = whole * 10 + (number->digits[i] - '0');
    double power = powers[llabs(number->exponent)];
    return number->exponent < 0 ? (double)whole / power : (double)whole * power;
}

bool number_read(struct reader *reader, int64_t start, byte_set separators, struct number *number)
{
    *number = (struct number){.end = start};
    int sign = take(reader, number, '-', '+');
    bool starts_with_zero = reader_byte(reader, number->end) == '0';
    int64_t whole_digits = read_digits(reader, number), whole_end = number->end;
    int64_t decimals = take(reader, number, '.', '.') ? read_digits(reader, number) : 0;
    if (!whole_digits && !decimals) return false;
    if (take(reader, number, 'e', 'E') && !read_exponent(reader, number)) return false;
    int next = reader_byte(reader, number->end);
    if (next != EOF && !byte_in(next, separators)) return false;

    number->exponent -= decimals;
    while (number->digit_count && number->digits[number->digit_count - 1] == '0') {
        number->digit_count--;
        number->exponent++;
    }
    number->is_negative = sign == '-';
    number->is_integer = number->end == whole_end;
    number->is_canonical =
        number->is_integer && sign != '+' && (!starts_with_zero || number->end == start + 1);
    number->value = number->is_negative ? -magnitude(number) : magnitude(number);
    return true;
}

bool number_equals(const struct number *a, const struct number *b)
{
    if (a->digit_count != b->digit_count || a->is_rounded || b->is_rounded) return false;
    if (!a->digit_count) return true; /* zero has no sign */
    if (a->is_negative != b->is_negative || a->exponent != b->exponent) return false;
    return memcmp(a->digits, b->digits, (size_t)a->digit_count) == 0;
}
