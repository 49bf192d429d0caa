/* Undefined behaviour in a C or C++ solution that ended cleanly, whether it was right or wrong. */
#pragma once

#include "explain/subject.h"
#include "model/explanation.h"
#include "model/problem.h"

/* Notes of the kind NOTE_CAUSE for a case that got WA, and perhaps a hint. */
struct notes faults_of_wrong_answer(const struct subject *subject);

struct luck {
    const char *case_name; /* NULL if no fault was found */
    struct notes faults;
};

/* For a solution that passed: the faults on the first of the small cases that shows any. The
 * subject's own case is not used. */
struct luck faults_of_pass(const struct subject *subject, struct test_cases cases);
