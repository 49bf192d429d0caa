/* What the sanitizers find in a run that the ordinary build passed, and whether that fails it. */
#pragma once

#include "model/verdict.h"

/* From the least to the gravest. */
enum hazard {
    HAZARD_NONE,
    HAZARD_FORMAL,     /* undefined, but compilers do the plain thing: a shift, an empty array */
    HAZARD_BAD_VALUE,  /* an overflow, or a read of memory that is not the object's */
    HAZARD_CORRUPTION, /* a write to such memory */
};

/* The gravest in the stderr of a build with sanitizers. What they cause themselves, such as a
 * deeper stack, is none. */
enum hazard hazard_of_report(const char *report);

/* `ordinary` is the verdict of the ordinary build on the same input. Where its answer is known to
 * be right, a bad value did no harm. */
bool hazard_is_failure(enum hazard hazard, enum verdict ordinary);
