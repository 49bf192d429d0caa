/* The mutants within the functions of a C or C++ source. */
#pragma once

#include "mutate/finder.h"

void c_statements_search(struct finder *finder);
