/* Works out which fields hold indices, such as vertices or the ends of ranges, and under which
 * count. A field that never exceeds n is taken for indices only if it comes near enough to n: with
 * n = 100 and a largest value of 9, 8 numbers may be indices, but 9 have a bound of their own. */
#pragma once

#include "input/invariants.h"

/* Sets the `slot` and `base` of each field, and `is_parent` where it may give parents. */
void index_fields_find(struct invariants *fields, const struct parsed_input *examples,
                       size_t count);
