/* The rules of a problem that states none. */
#include "model/rules.h"

struct rules rules_default(void)
{
    struct rules rules = {.checker_limits = TOOL_LIMITS, .max_passes = 1};
    rules.checker_limits.cpu_us = 10 * SECOND; /* a checker that hangs must not cost a minute */
    return rules;
}
