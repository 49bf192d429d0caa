/* Which of the bounds that a description states an input touches. */
#pragma once

#include "input/spec.h"

struct stated_bound {
    const char *value;      /* "n = 200000", or NULL if this entry is no stated bound */
    const char *constraint; /* as written */
    int line;               /* of the description, or 0 for one of its `where` */
};

struct stated_bounds {
    struct stated_bound *items;
    size_t count, capacity;
};

struct stated_bounds touch_list_bounds(struct arena *arena, const struct spec *spec);

/* Sets the entry of each of those that the input touches, and leaves the others. */
void touch_mark(const struct spec *spec, struct bytes input, bool *is_touched);
