/* The mutants of a Python source. */
#pragma once

#include "mutate/finder.h"

void python_statements_search(struct finder *finder);
