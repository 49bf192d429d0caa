/* The likely cause of a mismatch. */
#pragma once

#include "checker/pair.h"

/* One line, or NULL where there is no evidence. The pair stands at its first difference. */
const char *mismatch_hint_find(struct arena *arena, struct pair *pair,
                               const struct comparison *comparison, struct strings flags);
