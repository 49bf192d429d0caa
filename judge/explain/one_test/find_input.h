/* Finds the failing test's part of the input, and those of its neighbours. */
#pragma once

#include "explain/one_test/search.h"

/* Sets `first`, `last`, `starts` and `alone`. Fails unless runs confirm them. */
bool find_input(struct one_test_search *search);
