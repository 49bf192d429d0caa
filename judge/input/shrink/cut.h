/* Takes a range out of one list of an input, and updates the counts and indices that spoke
 * of it. */
#pragma once

#include "input/shrink/cells.h"
#include "input/shrink/fields.h"

/* What becomes of the indices into the list. */
enum cut_method {
    CUT_KEEP_INDICES,     /* they may be plain numbers, and stay if they can */
    CUT_REDIRECT_INDICES, /* they are renumbered, and those in the range go to a neighbour */
    CUT_DROP_ROWS,        /* they are renumbered, and those in the range take their row with them */
    CUT_CONTRACT_TO_LOWER, /* the range is of edges, and each one's ends become the lower vertex */
    CUT_CONTRACT_TO_HIGHER,
    CUT_METHOD_COUNT,
};

struct cut {
    int32_t list, from, to; /* `to` is the first index that stays */
    enum cut_method method;
    bool has_validator; /* else indices stay in range, and a graph becomes one of its subgraphs */
};

/* Fails, and spoils the input, if the cut would empty a list or the method does not apply. */
bool cut_apply(const struct cut *cut, const struct field *fields, struct cells *input);
