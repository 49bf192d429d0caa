/* The names of memory policies, and the wall limit. */
#include "model/outcome.h"

const char *const memory_policy_names[] = {"resident", "address-space", NULL};

int64_t limits_wall_us(const struct limits *limits)
{
    return 2 * limits->cpu_us + SECOND;
}
