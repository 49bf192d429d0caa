/* What an edit needs to know of each variable, looked up once in the description's rules. */
#pragma once

#include "input/spec/model.h"

struct field {
    int limit; /* the variable that its numbers are indices under, or NO_VARIABLE */
    int base;  /* the first index: 0 or 1 */
    bool is_positive, is_permutation;
    bool is_vertex, is_parent, is_in_tree;
    bool is_edge, is_edge_end; /* it is one of two ends that stand side by side; the second */
    bool counts_indices;       /* it is the limit of pairs, whose list can be cut as any other */
    bool letters[SPEC_LETTERS];
    bool markers[SPEC_LETTERS]; /* those that are counted, as a maze's S */
};

/* times * variable + plus */
struct linear_count {
    int variable; /* NO_VARIABLE if the count has no such form */
    int times, plus;
};

struct linear_count linear_count_of(const struct expr *count);

/* One for each variable, and one more for literals. */
struct field *fields_of(struct arena *arena, const struct spec *spec);
