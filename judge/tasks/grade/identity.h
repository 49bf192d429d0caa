/* Hashes that tell when two pieces of work are the same, or nearly. 0 stands for "not known". */
#pragma once

#include "tasks/grade/assess.h"
#include "tasks/grade/course.h"

/* Of all that decides a grade but the submission. */
uint64_t identity_of_terms(const struct course *course, const struct assessment *assessment);

/* Of a submission's files under those terms, whoever handed them in. */
uint64_t identity_of_work(uint64_t terms, const struct submission *submission);

/* Of a program's sources, but for names, comments and layout. A short one has none. */
uint64_t identity_of_shape(const struct source *source);
