/* Keeps the inputs that were too hard, and holds new ones against them. */
#include "tasks/stress/reach.h"

/* Inputs of one size differ in their bytes by the lengths of their numbers. */
enum { BYTES_SLACK = 8 };

static bool is_as_hard(struct input_weight weight, struct input_weight known)
{
    if (known.has_wide_values && !weight.has_wide_values) return false;
    return weight.n >= known.n && weight.bytes >= known.bytes / BYTES_SLACK;
}

bool reach_covers(const struct reach *reach, struct input_weight weight)
{
    LIST_EACH (known, reach->too_hard)
        if (is_as_hard(weight, *known)) return false;
    return true;
}

void reach_exclude(struct arena *arena, struct reach *reach, struct input_weight weight)
{
    if (reach_covers(reach, weight)) LIST_PUSH(arena, &reach->too_hard, weight);
}
