/* Grades a sanitizer's report by the words in it. */
#include "tasks/stress/hazard.h"

#include <string.h>

/* The first row whose signs are on one line of the report grades it. */
static const struct {
    const char *sign, *later_sign;
    enum hazard hazard;
} signs[] = {
    {"WRITE of size ", " thread T", HAZARD_CORRUPTION},
    {"ERROR: AddressSanitizer: ", "double-free", HAZARD_CORRUPTION},
    {"READ of size ", " thread T", HAZARD_BAD_VALUE},
    {"/include/c++/", "Assertion '", HAZARD_BAD_VALUE},
    {": runtime error: ", "signed integer overflow", HAZARD_BAD_VALUE},
    {": runtime error: ", "negation of", HAZARD_BAD_VALUE},
    {": runtime error: ", "division by zero", HAZARD_BAD_VALUE},
    {": runtime error: ", "is too large for", HAZARD_BAD_VALUE},
    {": runtime error: ", "", HAZARD_FORMAL},
};

static bool has_line_with(const char *report, const char *sign, const char *later_sign)
{
    for (const char *at = strstr(report, sign); at; at = strstr(at + 1, sign))
        if (memmem(at, strcspn(at, "\n"), later_sign, strlen(later_sign))) return true;
    return false;
}

enum hazard hazard_of_report(const char *report)
{
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (has_line_with(report, signs[i].sign, signs[i].later_sign)) return signs[i].hazard;
    return HAZARD_NONE;
}

bool hazard_is_failure(enum hazard hazard, enum verdict ordinary)
{
    return hazard >= (ordinary == VERDICT_AC ? HAZARD_CORRUPTION : HAZARD_BAD_VALUE);
}
