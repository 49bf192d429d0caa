/* Parses and shows numbers, times and sizes. */
#include "base/units.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

struct unit {
    const char *name;
    int64_t scale;
};

static const struct unit time_units[] = {{"ms", MILLISECOND}, {"s", SECOND}, {0}};
static const struct unit size_units[] = {
    {"b", 1},     {"k", KIB}, {"kb", KIB}, {"kib", KIB}, {"m", MIB}, {"mb", MIB},
    {"mib", MIB}, {"g", GIB}, {"gb", GIB}, {"gib", GIB}, {0},
};

int64_t clock_now_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

bool parse_integer(const char *string, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(string, &end, 10);
    return end != string && !*end && !errno && !isspace((unsigned char)*string);
}

/* Returns what follows the number, or NULL. strtod alone would take hex, inf and nan. */
static const char *read_number(const char *string, double *value)
{
    char *end;
    *value = strtod(string, &end);
    bool is_decimal = end > string && end <= string + strspn(string, "0123456789+-.eE");
    return is_decimal && isfinite(*value) ? end : NULL;
}

bool parse_number(const char *string, double *value)
{
    const char *rest = read_number(string, value);
    return rest && !*rest;
}

static bool parse_quantity(const char *string, const struct unit *units, int64_t bare_scale,
                           int64_t max, int64_t *quantity)
{
    double value;
    const char *name = read_number(string, &value);
    if (!name) return false;
    name += strspn(name, " ");
    while (units->name && strcasecmp(units->name, name) != 0) units++;
    value *= (double)(*name ? units->scale : bare_scale);
    if (value < 1 || value > (double)max) return false;
    *quantity = llround(value);
    return true;
}

bool parse_duration(const char *string, int64_t bare_unit_us, int64_t *us)
{
    return parse_quantity(string, time_units, bare_unit_us, MAX_DURATION_US, us);
}

bool parse_size(const char *string, int64_t bare_unit_bytes, int64_t *bytes)
{
    return parse_quantity(string, size_units, bare_unit_bytes, MAX_SIZE_BYTES, bytes);
}

static struct figure show_quantity(int64_t quantity, int64_t scale, int decimals, const char *unit)
{
    struct figure figure;
    if (quantity % scale == 0) decimals = 0;
    snprintf(figure.text, sizeof figure.text, "%.*f %s", decimals, (double)quantity / (double)scale,
             unit);
    return figure;
}

struct figure show_duration(int64_t us)
{
    if (us >= SECOND) return show_quantity(us, SECOND, us % (100 * MILLISECOND) ? 2 : 1, "s");
    return show_quantity(us, MILLISECOND, us < 10 * MILLISECOND, "ms");
}

struct figure show_size(int64_t bytes)
{
    if (bytes >= 10 * GIB || (bytes && bytes % GIB == 0))
        return show_quantity(bytes, GIB, 1, "GiB");
    if (bytes >= MIB) return show_quantity(bytes, MIB, bytes < 100 * MIB, "MiB");
    return bytes >= KIB ? show_quantity(bytes, KIB, 0, "KiB") : show_quantity(bytes, 1, 0, "B");
}
