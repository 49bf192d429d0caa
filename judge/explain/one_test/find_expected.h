/* Finds the failing test's part of the answer. */
#pragma once

#include "explain/one_test/search.h"

/* Sets `expected` and `knows_expected`. Where the part cannot be found it fails, unless a checker
 * says that the earlier tests pass. */
bool find_expected(struct one_test_search *search);
