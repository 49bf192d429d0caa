/* The tables of comparers and of testlib's standard checkers, and ICPC's flags. */
#include "checker/compare_rules.h"

#include "base/units.h"

#include <math.h>

/* clang-format off */
static const struct spacing
    /*                separators   forgiven           is_free file_end            skips_bom */
    exact          = {WHITE_SPACE, 0,                 false,  END_EXACT,       false},
    strict_lines   = {WHITE_SPACE, CR,                false,  END_NEWLINE,     false},
    lines          = {BLANKS | LF, BLANKS,            false,  END_SPACE,       true},
    tokens         = {WHITE_SPACE, WHITE_SPACE,       true,   END_SPACE,       true},
    icpc_tokens    = {WHITE_SPACE, WHITE_SPACE,       true,   END_SPACE,       false},
    testlib_tokens = {BLANKS | LF, BLANKS | LF,       true,   END_SPACE,       true},
    testlib_lines  = {BLANKS | LF, CR,                false,  END_EMPTY_LINES, true},
    token_lines    = {WHITE_SPACE, WHITE_SPACE & ~LF, true,   END_SPACE,       true};
/* clang-format on */

static const struct compare_rules comparers[] = {
    [COMPARE_LINES] = {"lines", .spacing = &lines},
    [COMPARE_TOKENS] = {"tokens", .spacing = &tokens},
    [COMPARE_EXACT] = {"exact", .spacing = &exact},
    [COMPARE_UNORDERED] = {"unordered", .spacing = &lines, .is_unordered = true},
    [COMPARE_NONE] = {"none", .spacing = &lines}, /* only to show a difference */
    [COMPARE_STRICT_LINES] = {"strict", .spacing = &strict_lines},
    [COMPARE_FILLED_LINES] = {"standard", .spacing = &token_lines, .skips_empty_lines = true},
    [COMPARE_ICPC] = {"icpc", .spacing = &icpc_tokens, .ignores_case = true,
                      .tolerates_integers = true},
};

/* So that an error of just the tolerance passes, however its decimals round to binary. */
#define SLACK 1e-15

#define TOKENS(kind) .spacing = &testlib_tokens, .token_kind = kind
#define REALS(absolute, relative)                                          \
    TOKENS(TOKEN_REAL), .has_tolerance = true, .tolerates_integers = true, \
                        .absolute_error = (absolute) + SLACK,              \
                        .relative_error = (relative) > 0 ? (relative) + SLACK : 0

static const struct compare_rules standard_checkers[] = {
    {"wcmp", TOKENS(TOKEN_ANY)},
    {"lcmp", .spacing = &token_lines},
    {"fcmp", .spacing = &testlib_lines},
    {"ncmp", TOKENS(TOKEN_INT64)},
    {"uncmp", TOKENS(TOKEN_INT64), .is_unordered = true},
    {"icmp", TOKENS(TOKEN_INT32), .reads_one_token = true},
    {"hcmp", TOKENS(TOKEN_INTEGER), .reads_one_token = true},
    {"yesno", TOKENS(TOKEN_YES_NO), .ignores_case = true, .reads_one_token = true},
    {"nyesno", TOKENS(TOKEN_YES_NO), .ignores_case = true},
    {"rcmp4", REALS(1e-4, 1e-4)},
    {"rcmp6", REALS(1e-6, 1e-6)},
    {"rcmp9", REALS(1e-9, 1e-9)},
    {"rncmp", REALS(1.5e-5, 0)},
    {"dcmp", REALS(1e-6, 1e-6), .reads_one_token = true},
    {"rcmp", REALS(1.5e-6, 0), .reads_one_token = true},
    {"acmp", REALS(1.5e-6, 0), .reads_one_token = true},
    {"caseicmp", TOKENS(TOKEN_ANY)},
    {"casencmp", TOKENS(TOKEN_ANY)},
    {"casewcmp", TOKENS(TOKEN_ANY)},
};

const struct compare_rules *compare_rules_of_standard(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(standard_checkers); i++)
        if (str_equal(standard_checkers[i].name, name)) return &standard_checkers[i];
    return NULL;
}

static bool apply_icpc_tolerance(const char *flag, const char *value, struct compare_rules *rules,
                                 struct error *error)
{
    bool is_absolute = str_equal(flag, "float_absolute_tolerance");
    bool is_relative = str_equal(flag, "float_relative_tolerance");
    double tolerance;
    if (!is_absolute && !is_relative && !str_equal(flag, "float_tolerance"))
        return FAIL(error,
                    "the default validator has no flag \"%s\"; it takes case_sensitive, "
                    "space_change_sensitive and float_[absolute_|relative_]tolerance",
                    flag);
    if (!parse_number(value, &tolerance) || tolerance < 0)
        return FAIL(error,
                    "the default validator's flag %s needs a number of 0 or more, not \"%s\"", flag,
                    value);
    if (!is_relative) rules->absolute_error = tolerance;
    if (!is_absolute) rules->relative_error = tolerance;
    rules->has_tolerance = true;
    return true;
}

static bool apply_icpc_flags(struct strings flags, struct compare_rules *rules, struct error *error)
{
    for (size_t i = 0; i < flags.count; i++) {
        const char *flag = flags.items[i];
        if (str_equal(flag, "case_sensitive")) {
            rules->ignores_case = false;
        } else if (str_equal(flag, "space_change_sensitive")) {
            rules->spacing = &exact;
        } else {
            i++;
            const char *value = i < flags.count ? flags.items[i] : "";
            if (!apply_icpc_tolerance(flag, value, rules, error)) return false;
        }
    }
    return true;
}

bool compare_rules_make(const struct comparison *comparison, struct strings flags,
                        struct compare_rules *rules, struct error *error)
{
    const struct compare_rules *row = comparison->mode == COMPARE_STANDARD
                                          ? compare_rules_of_standard(comparison->standard)
                                          : &comparers[comparison->mode];
    if (!row) return FAIL(error, "testlib has no standard checker \"%s\"", comparison->standard);
    *rules = *row;
    if (comparison->mode == COMPARE_ICPC && !apply_icpc_flags(flags, rules, error)) return false;

    rules->ignores_case |= comparison->ignore_case;
    if (!comparison->has_tolerance) return true;
    rules->has_tolerance = true;
    rules->absolute_error = rules->relative_error =
        comparison->tolerance + fmin(SLACK, comparison->tolerance / 1000);
    if (!rules->is_unordered) return true;
    return FAIL(error, "the comparison \"%s\" takes no tolerance; use a --checker", rules->name);
}
