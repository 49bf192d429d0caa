/* Which part of an answer belongs to each of many tests, going by the text alone. Tests are
 * numbered from 1. */
#pragma once

#include "base/text.h"

/* Which lines start a test. A rule is taken only if it finds as many as there are tests. */
enum multi_answer_rule {
    ANSWER_UNDIVIDED,
    ANSWER_BY_LABELS, /* "Case #1:", "Case #2:" */
    ANSWER_BY_LINES,  /* all */
    ANSWER_BY_WORDS,  /* those that start with a letter, as YES or NO before lines of numbers */
};

struct multi_answer {
    struct bytes text;
    size_t lines;
    enum multi_answer_rule rule;
    const char *label; /* "Case #", or NULL */
};

/* The text must be followed by a NUL. */
struct multi_answer multi_answer_read(struct arena *arena, struct bytes text, size_t tests);

static inline bool multi_answer_is_divided(const struct multi_answer *answer)
{
    return answer->rule != ANSWER_UNDIVIDED;
}

/* Of a divided answer. After the last test it is empty, and stands at the end. */
struct bytes multi_answer_part(const struct multi_answer *answer, size_t test);

/* An output without the answer's labels and their numbers. */
struct bytes multi_answer_strip_labels(struct arena *arena, const struct multi_answer *answer,
                                       struct bytes output);

/* One test's part of an output or answer, with the number in its label changed. */
struct bytes multi_answer_renumber(struct arena *arena, const struct multi_answer *answer,
                                   struct bytes part, size_t from, size_t to);
