/* Finds the first test that fails, and its part of the output. */
#pragma once

#include "explain/one_test/search.h"

/* Sets `failing`, `earlier` and `got`. Fails if in doubt. */
bool find_failing(struct one_test_search *search);
