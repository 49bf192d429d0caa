/* Finds the test that hangs, in an input that starts with a count of tests. */
#pragma once

#include "explain/subject.h"
#include "model/explanation.h"

/* For a case that got TLE. Returns no notes unless the tests before one take next to no time, and
 * that one runs out of it. */
struct notes hanging_test_explain(const struct subject *subject);
