/* A problem's own input.spec, as its generator and as its validator. */
#pragma once

#include "input/spec.h"
#include "model/problem.h"

/* Sets `spec` to the description within those bounds, or to NULL if the problem has none. */
bool described_read(struct arena *arena, const struct problem *problem,
                    const struct input_bounds *bounds, const struct spec **spec,
                    struct error *error);

/* These two are for a case whose origin is described. */
bool described_write_input(const struct problem *problem, const struct test_case *test_case,
                           struct error *error);

/* Folds all that decides the input into the fingerprint of the description's file. */
uint64_t described_key(uint64_t description, const struct problem *problem,
                       const struct test_case *test_case);
