/* Checks by further runs that the tests start where they were proposed to. */
#pragma once

#include "explain/one_test/search.h"

/* Alone, the failing test must print the same, or else pass. The other runs show that the tests do
 * not depend on each other, which rules out both wrong starts and a count of rows or queries. Sets
 * `alone`. */
bool confirm_starts(struct one_test_search *search);
