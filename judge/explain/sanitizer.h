/* The causes and lines in the reports of AddressSanitizer and UndefinedBehaviorSanitizer. */
#pragma once

#include "model/explanation.h"

/* A NOTE_CAUSE for each of the first faults in the user's own code, and for the last. */
struct notes sanitizer_causes(struct arena *arena, const char *report);

/* The same, as if the causes that hold one of those texts had not been reported. */
struct notes sanitizer_causes_without(struct arena *arena, const char *report,
                                      struct strings ignored);
