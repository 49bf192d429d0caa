/* Notices a row that repeats an earlier one of its run. */
#pragma once

#include "input/key_table.h"
#include "input/spec/values.h"

struct distinct_rows {
    uint64_t *keys;           /* of each variable's latest value */
    struct key_table *tables; /* of the rows that each variable has ended in its run */
};

struct distinct_rows distinct_rows_new(const struct values *values);

/* Call it once the variable is set, with its text if it is a string or a long integer. Returns
 * false if it ends a row that must be distinct, and is not. */
bool distinct_rows_add(struct distinct_rows *rows, const struct values *values, int variable,
                       struct bytes text);
