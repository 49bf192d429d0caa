/* What is true of each field in all the examples. It tells an edit which numbers are indices, and
 * where no validator can be asked, an edit that breaks an invariant is not tried.
 *
 *     4          5          n, then n - 1 rows of "u v w". Both u and v keep within n, so they
 *     1 2 70     2 1 15     are indices into its list, from 1. Each v differs from its u, and the
 *     2 3 90     2 3 15     pairs connect all n, so they are the edges of a tree. Each w exceeds
 *     4 2 80     3 4 60     n, so it is a plain number: positive, but by the second example not
 *                5 3 20     distinct.
 *
 * So "3, 1 2 1, 2 3 1" may be tried, but not "3, 1 2 1, 2 1 1", which leaves vertex 3 apart, nor
 * "3, 1 2 0, 2 3 1". Functions take an array with one `struct invariants` for each field. */
#pragma once

#include "input/parsed_input.h"

enum { INVARIANTS_NO_SLOT = -1, INVARIANTS_LETTERS = 128 };

/* Each speaks of a field's values within one test. */
enum invariant_flag {
    INVARIANT_POSITIVE = 1 << 0,
    INVARIANT_BOUNDED = 1 << 1, /* by its slot */
    INVARIANT_ASCENDING = 1 << 2,
    INVARIANT_DESCENDING = 1 << 3,
    INVARIANT_DISTINCT = 1 << 4,
    INVARIANT_PERMUTATION = 1 << 5,
    INVARIANT_SYMMETRIC = 1 << 6, /* a square grid */
    INVARIANT_BALANCED = 1 << 7,  /* brackets */

    /* These speak of the second number of a pair, as r in "l r" or v in "u v". */
    INVARIANT_NOT_BELOW_PARTNER = 1 << 8,
    INVARIANT_UNLIKE_PARTNER = 1 << 9,
    INVARIANT_CONNECTED = 1 << 10, /* as edges; also of an array of parents */

    /* These hold of the parents of all n vertices, after a 0 or -1 for the root. */
    INVARIANT_ROOTED = 1 << 11,
    INVARIANT_UP_TO_OWN_INDEX = 1 << 12,
    INVARIANT_BELOW_OWN_INDEX = 1 << 13,
};

struct invariants {
    unsigned flags;
    int slot;        /* of the count that its numbers are indices under, or INVARIANTS_NO_SLOT */
    int base;        /* the first index: 0 or 1 */
    int64_t minimum; /* of a number in a header, as in n >= 2; or 0 */
    bool is_parent;  /* it gives the parent of each vertex but the first */
    bool is_edge_start, is_edge_end;  /* two fields in a row are the two ends of edges */
    bool letters[INVARIANTS_LETTERS]; /* those seen */
    bool markers[INVARIANTS_LETTERS]; /* those seen just once in each test, as a maze's S */
};

/* The list that the cell is an index into, or 0. */
int32_t invariants_indexed_list(const struct invariants *fields, const struct parsed_cell *cell);

/* Whether the cell is the second of a pair: two numbers side by side, under the same slot. */
bool invariants_has_partner(const struct invariants *fields, const struct parsed_input *input,
                            const struct parsed_cell *cell);

/* Whether the cell is a number in a header, and so may have a minimum. */
bool invariants_is_header_number(const struct parsed_input *input, const struct parsed_cell *cell);

static inline bool invariants_is_edge(const struct invariants *field)
{
    return field->is_edge_start || field->is_edge_end;
}

/* Whether the field's numbers are the vertices of a graph or a tree. */
static inline bool invariants_is_vertex(const struct invariants *field)
{
    return invariants_is_edge(field) || field->is_parent;
}
