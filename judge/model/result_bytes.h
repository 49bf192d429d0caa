/* A result as the engine gives it, packed for this same build of the judge to read back. */
#pragma once

#include "model/report.h"

/* Without its name, its score and the solution's stderr. */
struct bytes result_to_bytes(struct arena *arena, const struct result *result);

/* The result points into the bytes, which must be from result_to_bytes. */
struct result result_from_bytes(struct arena *arena, struct bytes bytes);
