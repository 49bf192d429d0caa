/* Cases that a package holds with Windows line ends. */
#pragma once

#include "base/store.h"
#include "model/test_case.h"

/* Points the case at copies of its files in the store, with Unix line ends. */
bool line_ends_convert(const struct store *store, struct test_case *test_case, bool afresh,
                       struct error *error);
