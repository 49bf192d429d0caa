/* A solution with one of the samplers of explain/injected/ added to it. */
#pragma once

#include "explain/subject.h"

enum sampling { SAMPLING_TIME, SAMPLING_MEMORY };

/* Fails for a language that has no sampler, and if a build does. */
bool sampled_program(const struct subject *subject, enum sampling sampling,
                     struct program *program);
