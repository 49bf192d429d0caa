/* Joins a solution that only defines functions to the problem's grader in its language. */
#pragma once

#include "lang/source/source_set.h"

/* Of the source's graders, or NULL if it needs none or none is in its language. */
const char *linked_grader_choose(struct arena *arena, const struct source_set *set);

/* Whether the source needs a grader, and has none in its language. */
bool linked_grader_is_missing(struct arena *arena, const struct source_set *set);

/* The headers and Pascal libraries that lie beside a grader. */
struct strings linked_grader_companions(struct arena *arena, const char *grader);

/* What a lone source is called beside that grader, which may import it by name. */
const char *linked_grader_solution_name(struct arena *arena, const struct source_set *set,
                                        const char *grader);
