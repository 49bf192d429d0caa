/* Makes trees and graphs. */
#pragma once

#include "input/generate/generator.h"

/* Plans the runs of the graph's variables. Fails if it cannot have so many edges. */
bool edges_plan(struct generator *generator, const struct graph *graph, int64_t count);
