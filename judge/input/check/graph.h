/* Holds the edges that were read to what a description says of their graph. */
#pragma once

#include "input/spec/values.h"

/* What is wrong with the graph, as "has a cycle", or NULL. Its variables' runs must have ended. */
const char *graph_find_fault(const struct values *values, const struct graph *graph);
