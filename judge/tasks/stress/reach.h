/* Which inputs a slow reference is not asked about, going by those that it could not do. */
#pragma once

#include "base/list.h"
#include "base/units.h"

/* What makes an input hard. A brute force may be slow in any one of these. */
struct input_weight {
    int64_t n, bytes;
    bool has_wide_values;
};

struct reach {
    LIST(struct input_weight) too_hard;
};

/* False if the input is in every way as hard as one that was too hard. */
bool reach_covers(const struct reach *reach, struct input_weight weight);

void reach_exclude(struct arena *arena, struct reach *reach, struct input_weight weight);
