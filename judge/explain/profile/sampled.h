/* A solution with one of the samplers of explain/injected/ added to it. */
#pragma once

#include "explain/subject.h"

enum sampling { SAMPLING_TIME, SAMPLING_MEMORY };

/* Fails for a language that has no sampler, and if a build does. */
bool sampled_program(const struct subject *subject, enum sampling sampling,
                     struct program *program);

/* Whether its sampler is a library in an executable. */
bool sampled_is_native(const struct program *program);

/* To report that a stack has overflowed, the JVM needs four times as much memory again, and is
 * stopped first. This gives a sampled Java program a stack so short that there is room. It fails
 * for another language. */
bool sampled_shorten_java_stack(const struct subject *subject, struct program *program);

/* The native build that was judged, with the block counter. */
bool sampled_with_block_counter(const struct subject *subject, struct program *program);
