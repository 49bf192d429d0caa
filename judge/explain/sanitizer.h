/* Boils the reports of AddressSanitizer and UndefinedBehaviorSanitizer down to their point. */
#pragma once

#include "model/explanation.h"

/* A NOTE_CAUSE for each of the first faults in the user's own code, and for the last. */
struct notes sanitizer_causes(struct arena *arena, const char *report);
