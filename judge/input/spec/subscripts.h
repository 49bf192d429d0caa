/* What subscripts and a closing "(1 <= i <= n)" say. A rule holds at each position in turn, so
 * those that pick out other values must be refused, or the rule would mean something else. */
#pragma once

#include "input/spec/parser.h"

struct quantifier {
    int last;                /* the n of 1 <= i <= n, or NO_VARIABLE */
    const char *between_i_j; /* the sign of i < j or i != j, or NULL */
};

/* Reads one, in brackets or after "for all", if it is next. */
struct quantifier subscripts_read_quantifier(struct parser *parser);

/* Fails unless the names stand for the values at one position, whichever that is. */
bool subscripts_check(struct parser *parser, struct mentions mentions, struct quantifier quantifier,
                      struct place place);

/* For two values of one list: 1 if all such pairs have `left` first, -1 if `right`, and 0 if the
 * subscripts do not reach all neighbours. `has_dots` is for a_1 < a_2 < ... < a_n. */
int subscripts_order(const char *left, const char *right, struct quantifier quantifier,
                     bool has_dots);

/* Whether they are i and j, for any two positions. */
bool subscripts_are_any_pair(const char *left, const char *right);
