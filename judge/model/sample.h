/* Which cases are the samples of a statement. */
#pragma once

#include "model/problem.h"

/* Its package or the start of its name says so, and it is not hidden from students. This is sure
 * enough to publish the case. */
bool case_is_sample(const struct problem *problem, const struct test_case *test_case);

/* Only a guess, as for sample/1, a_sample-1 and 00-example-01. */
bool case_sounds_like_sample(const struct test_case *test_case);

bool name_starts_as_sample(const char *name);
