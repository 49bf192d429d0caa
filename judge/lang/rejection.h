/* Hints for a source that does not compile because a part of its program is elsewhere. */
#pragma once

#include "lang/source/source_set.h"

/* The compiler's messages, after a hint if they and the files beside the source call for one. */
const char *rejection_add_hint(struct arena *arena, const struct source_set *set,
                               const char *messages);
