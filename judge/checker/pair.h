/* An output and its answer, as one comparer sees them: without the BOM and the ending that it
 * forgives. After a mismatch each reader's cursor stands where the two part. */
#pragma once

#include "checker/compare_rules.h"

/* In any order, the cursor of a side that has no line too many. */
enum { NOWHERE = -1 };

struct pair {
    struct compare_rules rules;
    struct reader output, answer;
};

/* Fails on bad rules, or on an answer that they do not allow. */
bool pair_open(struct pair *pair, const struct comparison *comparison, struct strings flags,
               int output_fd, int answer_fd, struct error *error);

/* False once a read has failed. */
bool pair_was_read(const struct pair *pair, struct error *error);

static inline bool pair_is_token_byte(const struct pair *pair, int byte)
{
    return byte != EOF && !byte_in(byte, pair->rules.spacing->separators);
}

/* Whether the cursors stand in two tokens that differ, and not in spacing that does. */
bool pair_parts_in_token(struct pair *pair);
