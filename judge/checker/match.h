/* Whether an output matches its answer, in order or in any order as the pair's rules say. */
#pragma once

#include "checker/pair.h"

/* False on a read error too. After a mismatch the cursors stand at the difference. */
bool match_or_locate(struct pair *pair);

/* The same answer, but faster in any order, where it does not look for the difference. */
bool match_only(struct pair *pair);
